<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>Mazesmith</name>
    <message>
      <source>%I64d was run as %lld. Only judges on Windows know it.</source>
      <translation>%I64d 已按 %lld 运行。只有 Windows 上的评测机认识它。</translation>
    </message>
    <message>
      <source>&amp;About Mazesmith</source>
      <translation>关于 Mazesmith(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Case</source>
      <translation>用例(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>复制(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Copy all cases as judge input</source>
      <translation>将全部用例复制为评测输入(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>删除(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Edit rules</source>
      <translation>编辑规则(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Export tests or a package…</source>
      <translation>导出测试数据或题目包(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>导出(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Find in the code</source>
      <translation>在代码中查找(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Fit to window</source>
      <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Generate mazes…</source>
      <translation>生成迷宫(&amp;G)…</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Language / 语言</source>
      <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Manual</source>
      <translation>手册(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Maze only</source>
      <translation>只看迷宫(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;New</source>
      <translation>新建(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;New problem…</source>
      <translation>新建题目(&amp;N)…</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>打开(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Present</source>
      <translation>演示(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Redo {step}</source>
      <translation>重做(&amp;R) {step}</translation>
    </message>
    <message>
      <source>&amp;Rename…</source>
      <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
      <source>&amp;Resize maze…</source>
      <translation>调整迷宫大小(&amp;R)…</translation>
    </message>
    <message>
      <source>&amp;Run tests</source>
      <translation>运行测试(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>保存(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Shortcuts</source>
      <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Solve</source>
      <translation>求解(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Test</source>
      <translation>测试(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>主题(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Undo {step}</source>
      <translation>撤销(&amp;U) {step}</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Watch my program</source>
      <translation>观察我的程序(&amp;W)</translation>
    </message>
    <message>
      <source>'grid' must stand once, on a line of its own</source>
      <translation>'grid' 只能出现一次，且要单独占一行</translation>
    </message>
    <message>
      <source>'written' needs cells that are spaced or json</source>
      <translation>使用 'written' 时，cells 必须是 spaced 或 json</translation>
    </message>
    <message>
      <source>'{key}' has no meaning here</source>
      <translation>'{key}' 在这里没有意义</translation>
    </message>
    <message>
      <source>'{key}' is missing; it is {what}</source>
      <translation>缺少 '{key}'，它应当是{what}</translation>
    </message>
    <message>
      <source>'{key}' must be {what}</source>
      <translation>'{key}' 必须是{what}</translation>
    </message>
    <message>
      <source>'{key}' needs {{moves}} in 'route'</source>
      <translation>使用 '{key}' 时，'route' 中必须有 {{moves}}</translation>
    </message>
    <message>
      <source>'{map}' is ignored</source>
      <translation>忽略了 '{map}'</translation>
    </message>
    <message>
      <source>'{map}' spreads through all but walls</source>
      <translation>'{map}' 能穿过除墙以外的一切</translation>
    </message>
    <message>
      <source>'{move}' always goes as far as it can</source>
      <translation>'{move}' 总是走到最远</translation>
    </message>
    <message>
      <source>'{move}' and the next move are marked as one</source>
      <translation>把“{move}”和下一步当作一步标记</translation>
    </message>
    <message>
      <source>'{move}' ends as soon as the goal is reached</source>
      <translation>'{move}' 一到终点就结束</translation>
    </message>
    <message>
      <source>'{move}' goes only one cell</source>
      <translation>'{move}' 只走一格</translation>
    </message>
    <message>
      <source>'{move}' is forced, not chosen</source>
      <translation>“{move}”是强制的，不能选择</translation>
    </message>
    <message>
      <source>'{move}' is never tried</source>
      <translation>从不尝试“{move}”</translation>
    </message>
    <message>
      <source>'{move}' reaches one cell less far</source>
      <translation>'{move}' 少走了一格</translation>
    </message>
    <message>
      <source>'{name}'</source>
      <translation>“{name}”</translation>
    </message>
    <message>
      <source>'{name}' can only be up, down, left or right</source>
      <translation>'{name}' 只能是 up、down、left 或 right</translation>
    </message>
    <message>
      <source>'{name}' cannot hold what is put in it</source>
      <translation>'{name}' 容纳不了放入的东西</translation>
    </message>
    <message>
      <source>'{name}' has no value here</source>
      <translation>'{name}' 在这里没有值</translation>
    </message>
    <message>
      <source>'{name}' is no name: use letters, digits and _</source>
      <translation>'{name}' 不能作名字：请只用字母、数字和 _</translation>
    </message>
    <message>
      <source>'{name}' is not defined</source>
      <translation>'{name}' 没有定义</translation>
    </message>
    <message>
      <source>'{name}' is outside the maze; rows and columns count from {first}</source>
      <translation>'{name}' 在迷宫之外；行列从 {first} 开始数</translation>
    </message>
    <message>
      <source>'{name}' is set, but is no variable and is never used</source>
      <translation>'{name}' 被赋了值，但它不是变量，也从未被用到</translation>
    </message>
    <message>
      <source>'{name}' leaves its range, {low}..{high}; a 'needs' can keep it in</source>
      <translation>'{name}' 超出了范围 {low}..{high}；可以用 'needs' 加以限制</translation>
    </message>
    <message>
      <source>'{name}' starts at {value}, outside its range of {low} to {high}</source>
      <translation>'{name}' 的初值是 {value}，不在 {low} 到 {high} 的范围内</translation>
    </message>
    <message>
      <source>'{text}' cannot be changed here</source>
      <translation>这里不能修改 '{text}'</translation>
    </message>
    <message>
      <source>'{text}' cannot be used in a rule</source>
      <translation>规则中不能使用 '{text}'</translation>
    </message>
    <message>
      <source>'{text}' is unknown</source>
      <translation>不认识 '{text}'</translation>
    </message>
    <message>
      <source>'{text}' is {found}, where {expected} is needed</source>
      <translation>'{text}' 是{found}，而这里需要{expected}</translation>
    </message>
    <message>
      <source>'{tile}' is: {meaning}</source>
      <translation>“{tile}”是：{meaning}</translation>
    </message>
    <message>
      <source>(Put this into words: {code}. Its warning is: {warning})</source>
      <translation>（请用文字表述：{code}。不满足时的警告为：{warning}）</translation>
    </message>
    <message>
      <source>(nothing)</source>
      <translation>（无输出）</translation>
    </message>
    <message>
      <source>({parts})</source>
      <translation>({parts})</translation>
    </message>
    <message>
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <source>--case must be from 1 to {count}</source>
      <translation>--case 必须在 1 到 {count} 之间</translation>
    </message>
    <message>
      <source>--cases-per-file needs --layout</source>
      <translation>--cases-per-file 需要与 --layout 一起使用</translation>
    </message>
    <message>
      <source>--layout needs -o</source>
      <translation>--layout 需要 -o</translation>
    </message>
    <message>
      <source>-o would overwrite {path}, which is no input of this problem</source>
      <translation>-o 会覆盖 {path}，而它不是这道题的输入</translation>
    </message>
    <message>
      <source>1 cell</source>
      <translation>1 格</translation>
    </message>
    <message>
      <source>1 minute</source>
      <translation>1 分钟</translation>
    </message>
    <message>
      <source>1 second</source>
      <translation>1 秒</translation>
    </message>
    <message>
      <source>1 step</source>
      <translation>1 步</translation>
    </message>
    <message>
      <source>1. Samples</source>
      <translation>1. 样例</translation>
    </message>
    <message>
      <source>2. Characters</source>
      <translation>2. 字符</translation>
    </message>
    <message>
      <source>3. Rules and limits</source>
      <translation>3. 规则与限制</translation>
    </message>
    <message>
      <source>?</source>
      <translation>?</translation>
    </message>
    <message>
      <source>A best route needs {state}, at distance {distance}. {loss}</source>
      <translation>有一条最优路线要经过 {state}，距离为 {distance}。{loss}</translation>
    </message>
    <message>
      <source>A best route switches to {mode} at {cell}. That was not queued: {outcome}.</source>
      <translation>有一条最优路线在 {cell} 切换到 {mode}，但这一步没有入队：{outcome}。</translation>
    </message>
    <message>
      <source>A best route waits at {origin} before it goes to {cell}. No wait was queued, and the move was refused at that moment: {outcome}.</source>
      <translation>最优路线先在 {origin} 等待，再走到 {cell}。程序没有把原地等待入队，而这一步此时走不通：{outcome}。</translation>
    </message>
    <message>
      <source>A case is given as:</source>
      <translation>每组数据的格式如下：</translation>
    </message>
    <message>
      <source>A case that stops {name} was added at the end.</source>
      <translation>已在末尾添加一个能卡掉 {name} 的用例。</translation>
    </message>
    <message>
      <source>A case that stops {name} was found. It is added when you are back to drawing.</source>
      <translation>已找到能卡掉 {name} 的用例，回到绘制后会自动添加。</translation>
    </message>
    <message>
      <source>A cell is one of:</source>
      <translation>每个格子是以下之一：</translation>
    </message>
    <message>
      <source>A cell of the maze. Its coordinates count from {first}.</source>
      <translation>迷宫内的一个格子，坐标从 {first} 开始。</translation>
    </message>
    <message>
      <source>A detour for the wheel</source>
      <translation>为车轮绕路</translation>
    </message>
    <message>
      <source>A detour to the clock</source>
      <translation>绕路去拿时钟</translation>
    </message>
    <message>
      <source>A guard, who costs 1 more</source>
      <translation>守卫（多花 1）</translation>
    </message>
    <message>
      <source>A key, with its door in capitals</source>
      <translation>钥匙（大写字母是它的门）</translation>
    </message>
    <message>
      <source>A letter</source>
      <translation>一个字母</translation>
    </message>
    <message>
      <source>A letter for each step; up, down, left and right are {letters}.</source>
      <translation>每步一个字母，上、下、左、右依次为 {letters}。</translation>
    </message>
    <message>
      <source>A line for each row of the maze, with a character for each cell.</source>
      <translation>迷宫的每一行占一行，每个格子一个字符。</translation>
    </message>
    <message>
      <source>A line for each row of the maze, with a space between its cells.</source>
      <translation>迷宫的每一行占一行，格子之间用空格分隔。</translation>
    </message>
    <message>
      <source>A line for each step.</source>
      <translation>每走一步输出一行。</translation>
    </message>
    <message>
      <source>A line for each unit that a step costs beyond the first.</source>
      <translation>一步的代价超过 1 时，每多 1 输出一行。</translation>
    </message>
    <message>
      <source>A monster on the target</source>
      <translation>终点上有怪物</translation>
    </message>
    <message>
      <source>A package for Hydro and HUSTOJ</source>
      <translation>Hydro 和 HUSTOJ 题目包</translation>
    </message>
    <message>
      <source>A package for Kattis and DOMjudge</source>
      <translation>Kattis 和 DOMjudge 题目包</translation>
    </message>
    <message>
      <source>A package for Luogu</source>
      <translation>洛谷题目包</translation>
    </message>
    <message>
      <source>A pair of teleports</source>
      <translation>一对传送点</translation>
    </message>
    <message>
      <source>A right search of this maze has {states:,} states.</source>
      <translation>正确的搜索在这个迷宫上有 {states:,} 个状态。</translation>
    </message>
    <message>
      <source>A route counts only if cost {sign} {bound}.</source>
      <translation>只有满足 cost {sign} {bound} 的路线才算数。</translation>
    </message>
    <message>
      <source>A search is watched only on a maze of up to {most:,} cells.</source>
      <translation>只能在不超过 {most:,} 格的迷宫上观察搜索过程。</translation>
    </message>
    <message>
      <source>A shop out of reach</source>
      <translation>到不了的店</translation>
    </message>
    <message>
      <source>A single cell</source>
      <translation>只有一格</translation>
    </message>
    <message>
      <source>A snake dies once</source>
      <translation>蛇只需打一次</translation>
    </message>
    <message>
      <source>A start or goal that the judge fixes in a corner stays there.</source>
      <translation>题目固定在角上的起点或终点仍留在原处。</translation>
    </message>
    <message>
      <source>A strong set</source>
      <translation>强数据</translation>
    </message>
    <message>
      <source>A strong set from seed {seed}. New cases: {count:,}.</source>
      <translation>已用种子 {seed} 生成强数据，新增 {count:,} 个用例。</translation>
    </message>
    <message>
      <source>A tie is queued again: {outcome}.</source>
      <translation>代价相等时也会再次入队：{outcome}。</translation>
    </message>
    <message>
      <source>A tie with a monster</source>
      <translation>与怪物同时到达</translation>
    </message>
    <message>
      <source>A tie with the fire</source>
      <translation>与火同时到达</translation>
    </message>
    <message>
      <source>A whole number</source>
      <translation>一个整数</translation>
    </message>
    <message>
      <source>ASCII text, as judges print</source>
      <translation>ASCII 文本，与评测输出一致</translation>
    </message>
    <message>
      <source>About Mazesmith</source>
      <translation>关于 Mazesmith</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>通过</translation>
    </message>
    <message>
      <source>Across the chessboard</source>
      <translation>穿过棋盘</translation>
    </message>
    <message>
      <source>Across the town</source>
      <translation>穿过小镇</translation>
    </message>
    <message>
      <source>Action</source>
      <translation>功能</translation>
    </message>
    <message>
      <source>Add a character</source>
      <translation>添加字符</translation>
    </message>
    <message>
      <source>Add a sample</source>
      <translation>添加样例</translation>
    </message>
    <message>
      <source>Add another sample</source>
      <translation>再添加一个样例</translation>
    </message>
    <message>
      <source>Add case</source>
      <translation>添加用例</translation>
    </message>
    <message>
      <source>Add my problem</source>
      <translation>添加我的题目</translation>
    </message>
    <message>
      <source>Add programs</source>
      <translation>添加程序</translation>
    </message>
    <message>
      <source>Add programs that are meant to be right, wrong or too slow. They run on this computer, on the open cases.</source>
      <translation>添加应当正确、错误或超时的程序。它们会在本机上用当前的用例运行。</translation>
    </message>
    <message>
      <source>Add programs…</source>
      <translation>添加程序…</translation>
    </message>
    <message>
      <source>Add what is missing</source>
      <translation>补上缺少的用例</translation>
    </message>
    <message>
      <source>Adding your own problem</source>
      <translation>添加自己的题目</translation>
    </message>
    <message>
      <source>Again as I draw or save</source>
      <translation>绘制或保存后自动重跑</translation>
    </message>
    <message>
      <source>Against a reference</source>
      <translation>与参考程序对拍</translation>
    </message>
    <message>
      <source>Ahead of the flames</source>
      <translation>赶在火焰之前</translation>
    </message>
    <message>
      <source>Aim at the next dot; go there</source>
      <translation>瞄准下一个圆点；走过去</translation>
    </message>
    <message>
      <source>All cases ({count:,})</source>
      <translation>全部用例（{count:,} 个）</translation>
    </message>
    <message>
      <source>All reached</source>
      <translation>所有到达的层</translation>
    </message>
    <message>
      <source>All ripe already</source>
      <translation>已经全熟了</translation>
    </message>
    <message>
      <source>All three at once</source>
      <translation>三种机制齐上阵</translation>
    </message>
    <message>
      <source>All {count} samples agree.</source>
      <translation>全部 {count} 个样例都一致。</translation>
    </message>
    <message>
      <source>Already at the edge</source>
      <translation>已经在边上</translation>
    </message>
    <message>
      <source>Already on the border</source>
      <translation>已经在边界上</translation>
    </message>
    <message>
      <source>Already there</source>
      <translation>已经在终点</translation>
    </message>
    <message>
      <source>Already there: {names}. Replace?</source>
      <translation>以下文件已存在：{names}。要替换吗？</translation>
    </message>
    <message>
      <source>Also show the layers that are not on the route</source>
      <translation>同时显示路线没有经过的层</translation>
    </message>
    <message>
      <source>Also skipped: {numbers}</source>
      <translation>还跳过了：{numbers}</translation>
    </message>
    <message>
      <source>An empty line follows each case.</source>
      <translation>每组数据之后有一个空行。</translation>
    </message>
    <message>
      <source>An empty line follows each floor.</source>
      <translation>每层之后有一个空行。</translation>
    </message>
    <message>
      <source>And its output here.</source>
      <translation>在此粘贴输出。</translation>
    </message>
    <message>
      <source>Another name…</source>
      <translation>换个名字…</translation>
    </message>
    <message>
      <source>Another shortest route would do, but more than the route differs.</source>
      <translation>换一条最短路线也可以，但不同的不只是路线。</translation>
    </message>
    <message>
      <source>Another wall</source>
      <translation>另一种墙</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>Answer hidden</source>
      <translation>答案已隐藏</translation>
    </message>
    <message>
      <source>Answer: {blank}</source>
      <translation>答案：{blank}</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>Any</source>
      <translation>任意</translation>
    </message>
    <message>
      <source>Any best route is accepted.</source>
      <translation>任意一条最优路线都算正确。</translation>
    </message>
    <message>
      <source>Any number, up to its end</source>
      <translation>任意多个，直到文件结束</translation>
    </message>
    <message>
      <source>Any number, up to its last line</source>
      <translation>任意多个，直到结束标记行</translation>
    </message>
    <message>
      <source>Any route is accepted that has no more moves than the maze has cells.</source>
      <translation>步数不超过迷宫格子数的任意路线都算正确。</translation>
    </message>
    <message>
      <source>Anywhere on the border</source>
      <translation>边界上任意一格</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Apply anyway</source>
      <translation>仍然应用</translation>
    </message>
    <message>
      <source>Arrow keys move the cursor, Enter uses the tool, and Shift with arrows drags it.</source>
      <translation>方向键移动光标，回车键使用工具，Shift 加方向键拖动。</translation>
    </message>
    <message>
      <source>As a knight</source>
      <translation>像马一样走日字</translation>
    </message>
    <message>
      <source>As a knight does in chess.</source>
      <translation>按国际象棋中马的走法。</translation>
    </message>
    <message>
      <source>As many as its first line says</source>
      <translation>由第一行给出个数</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>As {name} in the input says</source>
      <translation>由输入中的 {name} 给出</translation>
    </message>
    <message>
      <source>At most {name}</source>
      <translation>不超过 {name}</translation>
    </message>
    <message>
      <source>At the bottom right</source>
      <translation>右下角</translation>
    </message>
    <message>
      <source>At the top left</source>
      <translation>左上角</translation>
    </message>
    <message>
      <source>At worst it took {seconds:.2f} s and {size:,.0f} MB.</source>
      <translation>最多用时 {seconds:.2f} 秒，内存 {size:,.0f} MB。</translation>
    </message>
    <message>
      <source>At {now:,}. They part at {cost:,}.</source>
      <translation>当前代价为 {now:,}；两者从代价 {cost:,} 起出现分歧。</translation>
    </message>
    <message>
      <source>At {origin}, staying in place</source>
      <translation>在 {origin} 原地停留</translation>
    </message>
    <message>
      <source>At {there} and at {here}, {name} was {old} both times.</source>
      <translation>在 {there} 和在 {here}，{name} 都是 {old}。</translation>
    </message>
    <message>
      <source>At {there}, {name} was {old}, but at {here} it was {new}.</source>
      <translation>在 {there}，{name} 是 {old}；在 {here} 却是 {new}。</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>退一步</translation>
    </message>
    <message>
      <source>Back for the keys</source>
      <translation>回头取钥匙</translation>
    </message>
    <message>
      <source>Back over the start</source>
      <translation>折返经过起点</translation>
    </message>
    <message>
      <source>Back to drawing</source>
      <translation>回到绘制</translation>
    </message>
    <message>
      <source>Back to my maze</source>
      <translation>回到我的迷宫</translation>
    </message>
    <message>
      <source>Back to the last page</source>
      <translation>返回上一页</translation>
    </message>
    <message>
      <source>Back to the rules in use</source>
      <translation>回到正在使用的规则</translation>
    </message>
    <message>
      <source>Before each answer</source>
      <translation>每个答案之前</translation>
    </message>
    <message>
      <source>Behind its own lock</source>
      <translation>钥匙锁在自己的门后</translation>
    </message>
    <message>
      <source>Black screen</source>
      <translation>黑屏</translation>
    </message>
    <message>
      <source>Blocked at the start</source>
      <translation>起点被堵住</translation>
    </message>
    <message>
      <source>Blue follows red</source>
      <translation>蓝色跟着红色掉进去</translation>
    </message>
    <message>
      <source>Both ends count</source>
      <translation>两端都要算</translation>
    </message>
    <message>
      <source>Both searches end at the same cost. Only what is printed can differ.</source>
      <translation>两次搜索的最终代价相同，只有输出可能不同。</translation>
    </message>
    <message>
      <source>Both times, {value}.</source>
      <translation>两次都一样：{value}。</translation>
    </message>
    <message>
      <source>Bottom</source>
      <translation>下</translation>
    </message>
    <message>
      <source>Bottom left</source>
      <translation>左下</translation>
    </message>
    <message>
      <source>Bottom right</source>
      <translation>右下</translation>
    </message>
    <message>
      <source>Box, to push</source>
      <translation>箱子，可以推动</translation>
    </message>
    <message>
      <source>Breakable wall</source>
      <translation>可打破的墙</translation>
    </message>
    <message>
      <source>Breaks my program</source>
      <translation>让我的程序出错</translation>
    </message>
    <message>
      <source>Browse…</source>
      <translation>浏览…</translation>
    </message>
    <message>
      <source>Brush</source>
      <translation>画笔</translation>
    </message>
    <message>
      <source>Build command</source>
      <translation>构建命令</translation>
    </message>
    <message>
      <source>But line {line} changed it to {value}.</source>
      <translation>但第 {line} 行把它改成了 {value}。</translation>
    </message>
    <message>
      <source>But line {line} gave {answer}.</source>
      <translation>但第 {line} 行给出的是 {answer}。</translation>
    </message>
    <message>
      <source>But line {line} read only {elements}, and the answer was {answer}.</source>
      <translation>但第 {line} 行只读了 {elements}，答案是 {answer}。</translation>
    </message>
    <message>
      <source>But the answer came from {element}, which was {value} at line {line}.</source>
      <translation>但答案取自 {element}，它在第 {line} 行的值是 {value}。</translation>
    </message>
    <message>
      <source>But the answer came from {name}, which line {line} set to {value}.</source>
      <translation>但答案取自 {name}，第 {line} 行把它设成了 {value}。</translation>
    </message>
    <message>
      <source>But {outcome}, and the answer was {answer}.</source>
      <translation>但{outcome}，给出的答案是 {answer}。</translation>
    </message>
    <message>
      <source>By (rows, columns): {ways}.</source>
      <translation>位移（行, 列）：{ways}。</translation>
    </message>
    <message>
      <source>By depth</source>
      <translation>逐层</translation>
    </message>
    <message>
      <source>By depth, state or move</source>
      <translation>逐层、逐个状态或逐个走法</translation>
    </message>
    <message>
      <source>By entry</source>
      <translation>逐个元素</translation>
    </message>
    <message>
      <source>By move</source>
      <translation>逐个走法</translation>
    </message>
    <message>
      <source>By state</source>
      <translation>逐个状态</translation>
    </message>
    <message>
      <source>By stepping off the maze</source>
      <translation>走出迷宫</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cannot solve</source>
      <translation>无法求解</translation>
    </message>
    <message>
      <source>Cannot test</source>
      <translation>无法测试</translation>
    </message>
    <message>
      <source>Case</source>
      <translation>用例</translation>
    </message>
    <message>
      <source>Case {number}</source>
      <translation>用例 {number}</translation>
    </message>
    <message>
      <source>Case {number}: the answer that came along disagrees with ours. {fault}</source>
      <translation>用例 {number}：附带的答案与我们的不一致。{fault}</translation>
    </message>
    <message>
      <source>Case {number}: the answer that came along is '{given}', but ours is '{ours}'.</source>
      <translation>用例 {number}：附带的答案是“{given}”，而我们的是“{ours}”。</translation>
    </message>
    <message>
      <source>Case {number}: {text}</source>
      <translation>用例 {number}：{text}</translation>
    </message>
    <message>
      <source>Cases</source>
      <translation>用例</translation>
    </message>
    <message>
      <source>Cases in each file</source>
      <translation>每个文件的用例数</translation>
    </message>
    <message>
      <source>Cases {first} to {last}</source>
      <translation>用例 {first} 至 {last}</translation>
    </message>
    <message>
      <source>Cases {numbers}: {text}</source>
      <translation>用例 {numbers}：{text}</translation>
    </message>
    <message>
      <source>Cases: right · yours</source>
      <translation>用例：正确答案 · 你的输出</translation>
    </message>
    <message>
      <source>Catches, when large: {mistake}</source>
      <translation>大数据，可查出：{mistake}</translation>
    </message>
    <message>
      <source>Catches: {mistake}</source>
      <translation>可查出：{mistake}</translation>
    </message>
    <message>
      <source>Cells in one move</source>
      <translation>一步最多几格</translation>
    </message>
    <message>
      <source>Cells, both ends included</source>
      <translation>格子数，含起点和终点</translation>
    </message>
    <message>
      <source>Centre</source>
      <translation>居中</translation>
    </message>
    <message>
      <source>Change it in your own editor: this follows each save.</source>
      <translation>请在你自己的编辑器里修改，保存后这里会同步更新。</translation>
    </message>
    <message>
      <source>Changelog</source>
      <translation>升级须知</translation>
    </message>
    <message>
      <source>Character</source>
      <translation>字符</translation>
    </message>
    <message>
      <source>Characters</source>
      <translation>字符</translation>
    </message>
    <message>
      <source>Choose a file…</source>
      <translation>选择文件…</translation>
    </message>
    <message>
      <source>Choose a problem</source>
      <translation>选择题目</translation>
    </message>
    <message>
      <source>Choose a program</source>
      <translation>选择程序</translation>
    </message>
    <message>
      <source>Choose a tile by its character</source>
      <translation>按字符选择图块</translation>
    </message>
    <message>
      <source>Classic mistakes that they would catch: {caught} of {known}.</source>
      <translation>这些迷宫能卡掉的典型错误：{caught} 种（共 {known} 种）。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Close the notice</source>
      <translation>关闭提示</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>列数</translation>
    </message>
    <message>
      <source>Command line</source>
      <translation>命令行</translation>
    </message>
    <message>
      <source>Compare the two searches</source>
      <translation>对比两次搜索</translation>
    </message>
    <message>
      <source>Compiler</source>
      <translation>编译器</translation>
    </message>
    <message>
      <source>Compiler ({tool})</source>
      <translation>编译器（{tool}）</translation>
    </message>
    <message>
      <source>Compiling…</source>
      <translation>正在编译…</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>目录</translation>
    </message>
    <message>
      <source>Converting…</source>
      <translation>正在转换…</translation>
    </message>
    <message>
      <source>Coordinates</source>
      <translation>坐标</translation>
    </message>
    <message>
      <source>Copied as it is, but note:</source>
      <translation>已按原样复制，但请注意：</translation>
    </message>
    <message>
      <source>Copied the answers</source>
      <translation>已复制答案</translation>
    </message>
    <message>
      <source>Copied the judge input</source>
      <translation>已复制评测输入</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy &amp;this case as judge input</source>
      <translation>将当前用例复制为评测输入(&amp;T)</translation>
    </message>
    <message>
      <source>Copy answers</source>
      <translation>复制答案</translation>
    </message>
    <message>
      <source>Copy input</source>
      <translation>复制输入</translation>
    </message>
    <message>
      <source>Corridors</source>
      <translation>走廊</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>代价</translation>
    </message>
    <message>
      <source>Costs 1 extra</source>
      <translation>额外代价为 1</translation>
    </message>
    <message>
      <source>Costs its digit extra</source>
      <translation>额外代价为其数字</translation>
    </message>
    <message>
      <source>Crash</source>
      <translation>运行错误</translation>
    </message>
    <message>
      <source>Create</source>
      <translation>创建</translation>
    </message>
    <message>
      <source>Crossed lines of sight</source>
      <translation>交叉的视线</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>剪切(&amp;T)</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Deadline</source>
      <translation>时限</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete case</source>
      <translation>删除用例</translation>
    </message>
    <message>
      <source>Delete column {number}</source>
      <translation>删除第 {number} 列</translation>
    </message>
    <message>
      <source>Delete row {number}</source>
      <translation>删除第 {number} 行</translation>
    </message>
    <message>
      <source>Delete row {number} and column {number}</source>
      <translation>删除第 {number} 行和第 {number} 列</translation>
    </message>
    <message>
      <source>Densely filled</source>
      <translation>密集填充</translation>
    </message>
    <message>
      <source>Depth {now} of {end} · states in the frontier: {frontier:,}, reached: {reached:,}</source>
      <translation>深度 {now} / {end} · 本层状态 {frontier:,} 个，已到达 {reached:,} 个</translation>
    </message>
    <message>
      <source>Deque</source>
      <translation>双端队列</translation>
    </message>
    <message>
      <source>Details of the test</source>
      <translation>测试详情</translation>
    </message>
    <message>
      <source>Diagonally too</source>
      <translation>也可以斜走</translation>
    </message>
    <message>
      <source>Dirt out of reach</source>
      <translation>够不着的污渍</translation>
    </message>
    <message>
      <source>Discard it</source>
      <translation>放弃这些输入</translation>
    </message>
    <message>
      <source>Discard this new problem?</source>
      <translation>放弃这个新题目吗？</translation>
    </message>
    <message>
      <source>Do rows and columns count from 0 or 1?</source>
      <translation>行和列从 0 还是 1 开始编号？</translation>
    </message>
    <message>
      <source>Does the statement have more samples? Add every one.</source>
      <translation>题面还有其他样例吗？请全部添加。</translation>
    </message>
    <message>
      <source>Don't save</source>
      <translation>不保存</translation>
    </message>
    <message>
      <source>Door that starts closed</source>
      <translation>初始关闭的门</translation>
    </message>
    <message>
      <source>Door that starts open</source>
      <translation>初始打开的门</translation>
    </message>
    <message>
      <source>Door, for the key in lower case</source>
      <translation>门，钥匙是对应的小写字母</translation>
    </message>
    <message>
      <source>Down (south)</source>
      <translation>下（南）</translation>
    </message>
    <message>
      <source>Down, up and down again</source>
      <translation>下去，上来，再下去</translation>
    </message>
    <message>
      <source>Drag to paint, right-drag to erase, Ctrl+wheel to zoom.</source>
      <translation>左键拖动绘制，右键拖动擦除，Ctrl+滚轮缩放。</translation>
    </message>
    <message>
      <source>Drag to resize the maze</source>
      <translation>拖动以调整迷宫大小</translation>
    </message>
    <message>
      <source>Draw and solve</source>
      <translation>画迷宫并求解</translation>
    </message>
    <message>
      <source>Draw line</source>
      <translation>画直线</translation>
    </message>
    <message>
      <source>Draw rectangle</source>
      <translation>画矩形</translation>
    </message>
    <message>
      <source>Draw the route. If there is none, write “No route”.</source>
      <translation>请画出路线；如果没有，就写“无解”。</translation>
    </message>
    <message>
      <source>Draw with</source>
      <translation>当前图块</translation>
    </message>
    <message>
      <source>Draw, generate and export as usual. To test a program, compare it with another.</source>
      <translation>可以照常绘制、生成和导出。要测试程序，请与另一个程序对拍。</translation>
    </message>
    <message>
      <source>Draw, solve and export the state-space grid mazes of online judges.</source>
      <translation>绘制、求解并导出在线评测中的状态空间网格迷宫。</translation>
    </message>
    <message>
      <source>Duplicate case</source>
      <translation>创建用例副本</translation>
    </message>
    <message>
      <source>E&amp;xport its file…</source>
      <translation>导出题目文件(&amp;X)…</translation>
    </message>
    <message>
      <source>Each step onto it opens the closed doors, and closes the open ones.</source>
      <translation>每次走上去，关着的门会打开，开着的门会关上。</translation>
    </message>
    <message>
      <source>Edit rules</source>
      <translation>编辑规则</translation>
    </message>
    <message>
      <source>Editing</source>
      <translation>编辑</translation>
    </message>
    <message>
      <source>Effect</source>
      <translation>效果</translation>
    </message>
    <message>
      <source>Either program may be the wrong one, or the judge may accept both outputs.</source>
      <translation>两个程序都可能是错的那个，也可能评测机两种输出都接受。</translation>
    </message>
    <message>
      <source>Empty if there is always one</source>
      <translation>保证有解则留空</translation>
    </message>
    <message>
      <source>Ends</source>
      <translation>终点</translation>
    </message>
    <message>
      <source>English</source>
      <translation>English</translation>
    </message>
    <message>
      <source>Entering it costs 1 more.</source>
      <translation>进入它要多花 1。</translation>
    </message>
    <message>
      <source>Entering it needs the key with the same letter in lower case.</source>
      <translation>进入它需要对应小写字母的钥匙。</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>擦除</translation>
    </message>
    <message>
      <source>Eraser</source>
      <translation>橡皮</translation>
    </message>
    <message>
      <source>Even a tiny maze takes that long. Look for a loop that never ends.</source>
      <translation>极小的迷宫也要这么久。请检查是否有死循环。</translation>
    </message>
    <message>
      <source>Even a tiny maze takes that much. Look for a huge array, or a queue that never stops growing.</source>
      <translation>极小的迷宫也要这么多内存。请检查数组是否开得过大，或队列是否无限增长。</translation>
    </message>
    <message>
      <source>Events on the route</source>
      <translation>路线上的事件</translation>
    </message>
    <message>
      <source>Every move</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>Every run took under {seconds:g} s.</source>
      <translation>每次运行都不到 {seconds:g} 秒。</translation>
    </message>
    <message>
      <source>Exactly ten tilts</source>
      <translation>恰好十次</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>示例</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>期望输出</translation>
    </message>
    <message>
      <source>Export a &amp;picture…</source>
      <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
      <source>Export a &amp;worksheet…</source>
      <translation>导出练习卷(&amp;W)…</translation>
    </message>
    <message>
      <source>Export a package</source>
      <translation>导出题目包</translation>
    </message>
    <message>
      <source>Export a picture</source>
      <translation>导出图片</translation>
    </message>
    <message>
      <source>Export a test set</source>
      <translation>导出测试数据</translation>
    </message>
    <message>
      <source>Export a worksheet</source>
      <translation>导出练习卷</translation>
    </message>
    <message>
      <source>Export an an&amp;imation…</source>
      <translation>导出动画(&amp;I)…</translation>
    </message>
    <message>
      <source>Export an animation</source>
      <translation>导出动画</translation>
    </message>
    <message>
      <source>Export as it is</source>
      <translation>按原样导出</translation>
    </message>
    <message>
      <source>Export judge input</source>
      <translation>导出评测输入</translation>
    </message>
    <message>
      <source>Export test data</source>
      <translation>导出测试数据或题目包</translation>
    </message>
    <message>
      <source>Export the problem's file</source>
      <translation>导出题目文件</translation>
    </message>
    <message>
      <source>Exported as it is, but note:</source>
      <translation>已照原样导出，但请注意：</translation>
    </message>
    <message>
      <source>Exported {names}</source>
      <translation>已导出 {names}</translation>
    </message>
    <message>
      <source>Exporting…</source>
      <translation>正在导出…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Extra cost</source>
      <translation>额外代价</translation>
    </message>
    <message>
      <source>Failures that did not happen again: {count}.</source>
      <translation>未能重现的失败：{count} 次。</translation>
    </message>
    <message>
      <source>Fewest columns</source>
      <translation>列数最少</translation>
    </message>
    <message>
      <source>Fewest rows</source>
      <translation>行数最少</translation>
    </message>
    <message>
      <source>Fill</source>
      <translation>填充</translation>
    </message>
    <message>
      <source>Filled rectangle</source>
      <translation>实心矩形</translation>
    </message>
    <message>
      <source>Filling…</source>
      <translation>正在填充…</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>查找</translation>
    </message>
    <message>
      <source>Find a case that stops {name}</source>
      <translation>找一个能卡掉 {name} 的用例</translation>
    </message>
    <message>
      <source>Find a problem</source>
      <translation>查找题目</translation>
    </message>
    <message>
      <source>Find in the code (Ctrl+F)</source>
      <translation>在代码中查找 (Ctrl+F)</translation>
    </message>
    <message>
      <source>Fire or water that spreads</source>
      <translation>会蔓延的火或水</translation>
    </message>
    <message>
      <source>Fire, which spreads</source>
      <translation>会蔓延的火</translation>
    </message>
    <message>
      <source>First faces</source>
      <translation>初始朝向</translation>
    </message>
    <message>
      <source>Five mirrors</source>
      <translation>五面镜子</translation>
    </message>
    <message>
      <source>Flip</source>
      <translation>翻转</translation>
    </message>
    <message>
      <source>Flip left to right</source>
      <translation>左右翻转</translation>
    </message>
    <message>
      <source>Flip top to bottom</source>
      <translation>上下翻转</translation>
    </message>
    <message>
      <source>Flip twice</source>
      <translation>切换两次</translation>
    </message>
    <message>
      <source>Flooded that same minute</source>
      <translation>同一分钟被淹</translation>
    </message>
    <message>
      <source>Floor</source>
      <translation>空地</translation>
    </message>
    <message>
      <source>Floor and wall change places</source>
      <translation>空地与墙互换</translation>
    </message>
    <message>
      <source>Floor {number}</source>
      <translation>第 {number} 层</translation>
    </message>
    <message>
      <source>Floors</source>
      <translation>层数</translation>
    </message>
    <message>
      <source>For a twist that is not here, create it and use Edit rules.</source>
      <translation>这里没有的规则，可在创建后用“编辑规则”添加。</translation>
    </message>
    <message>
      <source>For another language, or your own way of building:</source>
      <translation>使用其他语言，或自己的构建方式：</translation>
    </message>
    <message>
      <source>For each case, print the answer.</source>
      <translation>对每组数据输出答案。</translation>
    </message>
    <message>
      <source>For each case, print:</source>
      <translation>对每组数据，输出：</translation>
    </message>
    <message>
      <source>For print: pale walls, a black route</source>
      <translation>适合打印：浅色墙，黑色路线</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Formats and limits</source>
      <translation>格式与限制</translation>
    </message>
    <message>
      <source>Forward, or a quarter turn on the spot</source>
      <translation>前进，或原地转 90 度</translation>
    </message>
    <message>
      <source>Four cells a second</source>
      <translation>每秒四格</translation>
    </message>
    <message>
      <source>Four colours</source>
      <translation>四种颜色</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. Uses Qt {qt} under the LGPL 3.</source>
      <translation>本软件是采用 MIT 许可证的自由软件，依据 LGPL 3 使用 Qt {qt}。</translation>
    </message>
    <message>
      <source>From clock to clock</source>
      <translation>从时钟到时钟</translation>
    </message>
    <message>
      <source>From two corners</source>
      <translation>从两头开始</translation>
    </message>
    <message>
      <source>From {first}</source>
      <translation>从 {first} 开始</translation>
    </message>
    <message>
      <source>From {origin}, a move out of the maze</source>
      <translation>从 {origin} 走出迷宫的这一步</translation>
    </message>
    <message>
      <source>From {origin}, line {line} queued {cell}. Row and column are swapped there, or after line {take} takes an entry.</source>
      <translation>从 {origin} 出发，第 {line} 行把 {cell} 入了队。行列写反了：要么在这一行，要么在第 {take} 行取出元素之后。</translation>
    </message>
    <message>
      <source>From {origin}, the move to {cell}</source>
      <translation>从 {origin} 到 {cell} 的这一步</translation>
    </message>
    <message>
      <source>From {origin}, the step {way} to {cell}</source>
      <translation>从 {origin} 向{way}走到 {cell} 的这一步</translation>
    </message>
    <message>
      <source>Generate</source>
      <translation>生成</translation>
    </message>
    <message>
      <source>Generate mazes</source>
      <translation>生成迷宫</translation>
    </message>
    <message>
      <source>Generating…</source>
      <translation>正在生成…</translation>
    </message>
    <message>
      <source>Give a C, C++, Java, JavaScript or Python source, or an executable. It runs on this computer.</source>
      <translation>请提供 C、C++、Java、JavaScript 或 Python 源代码，或可执行文件。程序将在本机运行。</translation>
    </message>
    <message>
      <source>Give an accepted program, or a brute force.</source>
      <translation>请提供一个已通过的程序或暴力程序。</translation>
    </message>
    <message>
      <source>Go round the guards</source>
      <translation>绕开守卫</translation>
    </message>
    <message>
      <source>Go to that move</source>
      <translation>跳到这一步</translation>
    </message>
    <message>
      <source>Go to the lost state</source>
      <translation>跳到丢状态的一步</translation>
    </message>
    <message>
      <source>Go to the tiles or the maze</source>
      <translation>在图块与迷宫之间切换焦点</translation>
    </message>
    <message>
      <source>Goal</source>
      <translation>终点</translation>
    </message>
    <message>
      <source>Greatest {name}</source>
      <translation>{name} 的最大值</translation>
    </message>
    <message>
      <source>Heap</source>
      <translation>堆</translation>
    </message>
    <message>
      <source>Here the mistake does not mislead our search, but your program printed: {output}</source>
      <translation>在这个迷宫上，该错误不影响我们的搜索，但你的程序输出了：{output}</translation>
    </message>
    <message>
      <source>Hide answers</source>
      <translation>隐藏答案</translation>
    </message>
    <message>
      <source>Hint (H)</source>
      <translation>提示 (H)</translation>
    </message>
    <message>
      <source>How many cases can a file hold?</source>
      <translation>一个文件可以有几个用例？</translation>
    </message>
    <message>
      <source>Ice washes the smell off</source>
      <translation>冰面洗掉了气味</translation>
    </message>
    <message>
      <source>Ice, to slide across</source>
      <translation>冰面，会滑过去</translation>
    </message>
    <message>
      <source>If even a best route is too late, write “Past the deadline”.</source>
      <translation>如果最优路线也来不及，就写“来不及到达”。</translation>
    </message>
    <message>
      <source>If its problem is not in the list, you can add it.</source>
      <translation>如果列表里没有这道题，可以自己添加。</translation>
    </message>
    <message>
      <source>If there is no route, print instead:</source>
      <translation>如果没有路线，改为输出：</translation>
    </message>
    <message>
      <source>If {name} is the length of a list below it, Mazesmith cannot describe this input.</source>
      <translation>如果 {name} 是其后列表的长度，Mazesmith 无法描述这种输入。</translation>
    </message>
    <message>
      <source>In Play</source>
      <translation>试玩时</translation>
    </message>
    <message>
      <source>In Replay and Search</source>
      <translation>回放和搜索时</translation>
    </message>
    <message>
      <source>In a maze</source>
      <translation>每个迷宫中</translation>
    </message>
    <message>
      <source>In a presentation</source>
      <translation>演示时</translation>
    </message>
    <message>
      <source>In each maze, what is the least cost of a route?</source>
      <translation>在每个迷宫中，路线的最小代价是多少？</translation>
    </message>
    <message>
      <source>In each maze, {amount} does a best route take?</source>
      <translation>在每个迷宫中，最优路线需要{amount}？</translation>
    </message>
    <message>
      <source>In plain sight</source>
      <translation>直接可见</translation>
    </message>
    <message>
      <source>In the route, rows and columns count from {first}, and time is the cost so far.</source>
      <translation>路线中的行和列从 {first} 开始，time 是到此为止的代价。</translation>
    </message>
    <message>
      <source>In which order are the sizes?</source>
      <translation>尺寸按什么顺序给出？</translation>
    </message>
    <message>
      <source>In which order is a cell given?</source>
      <translation>坐标按什么顺序给出？</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>输入</translation>
    </message>
    <message>
      <source>Inputs dropped, as the reference failed on them: {count}.</source>
      <translation>因参考程序失败而丢弃的输入：{count} 个。</translation>
    </message>
    <message>
      <source>Insert</source>
      <translation>插入</translation>
    </message>
    <message>
      <source>Insert a column to the left</source>
      <translation>在左侧插入一列</translation>
    </message>
    <message>
      <source>Insert a column to the right</source>
      <translation>在右侧插入一列</translation>
    </message>
    <message>
      <source>Insert a row above</source>
      <translation>在上方插入一行</translation>
    </message>
    <message>
      <source>Insert a row and a column after</source>
      <translation>在后面插入一行一列</translation>
    </message>
    <message>
      <source>Insert a row and a column before</source>
      <translation>在前面插入一行一列</translation>
    </message>
    <message>
      <source>Insert a row below</source>
      <translation>在下方插入一行</translation>
    </message>
    <message>
      <source>Installing</source>
      <translation>安装</translation>
    </message>
    <message>
      <source>Into the spiral</source>
      <translation>走进螺旋</translation>
    </message>
    <message>
      <source>Island hopping</source>
      <translation>跳岛</translation>
    </message>
    <message>
      <source>It answers only the first case. Does it read all of them?</source>
      <translation>它只回答了第一个用例。是否读完了所有用例？</translation>
    </message>
    <message>
      <source>It behaves like a classic mistake: {mistake}.</source>
      <translation>它的表现像一种典型错误：{mistake}。</translation>
    </message>
    <message>
      <source>It behaves like two classic mistakes: {mistake}.</source>
      <translation>它的表现像是两个典型错误：{mistake}。</translation>
    </message>
    <message>
      <source>It can be entered only in 2D, in which you begin.</source>
      <translation>只能在 2D 下进入；开始时是 2D。</translation>
    </message>
    <message>
      <source>It can be entered only in 3D.</source>
      <translation>只能在 3D 下进入。</translation>
    </message>
    <message>
      <source>It can be entered only while it is open.</source>
      <translation>只有开着时才能进入。</translation>
    </message>
    <message>
      <source>It cannot be entered.</source>
      <translation>不能进入。</translation>
    </message>
    <message>
      <source>It compiled only with {lines} added. Add that, as your judge may need it too.</source>
      <translation>补上 {lines} 后才编译通过。请加到代码里，评测机上也可能需要。</translation>
    </message>
    <message>
      <source>It copes with other mazes, but not with this small one. Look for a loop that never ends, or a state that is queued again and again.</source>
      <translation>程序能处理别的迷宫，却处理不了这个小迷宫。请检查是否有死循环，或同一状态反复入队。</translation>
    </message>
    <message>
      <source>It ended with the code {code}: {cause}.</source>
      <translation>它以代码 {code} 结束：{cause}。</translation>
    </message>
    <message>
      <source>It ended with the error {name}.</source>
      <translation>程序因 {name} 而终止。</translation>
    </message>
    <message>
      <source>It ended with the signal {name}.</source>
      <translation>它因信号 {name} 结束。</translation>
    </message>
    <message>
      <source>It ended with the signal {name}: {cause}.</source>
      <translation>它因信号 {name} 结束：{cause}。</translation>
    </message>
    <message>
      <source>It ended with the status {number}.</source>
      <translation>程序异常退出，返回值为 {number}。</translation>
    </message>
    <message>
      <source>It fits no judge's problem; read it as {problem}.</source>
      <translation>不符合任何评测题目的格式，已按“{problem}”读取。</translation>
    </message>
    <message>
      <source>It goes by moves, not by their cost. Added up, it prints {output}.</source>
      <translation>它按步数而不是按代价搜索，累加后输出 {output}。</translation>
    </message>
    <message>
      <source>It hardly used the processor. Does it sleep, or wait for a key?</source>
      <translation>程序几乎没有占用 CPU。是不是在 sleep，或在等待按键？</translation>
    </message>
    <message>
      <source>It has not run on this maze yet.</source>
      <translation>还没有在这个迷宫上运行过。</translation>
    </message>
    <message>
      <source>It is a copy, in your own list. Edit rules changes the rest.</source>
      <translation>它是一份副本，保存在你的题目列表中。其余内容可用“编辑规则”修改。</translation>
    </message>
    <message>
      <source>It is given as:</source>
      <translation>格式如下：</translation>
    </message>
    <message>
      <source>It is long, so a frame shows one step in {count}.</source>
      <translation>过程较长，每 {count} 步取一帧。</translation>
    </message>
    <message>
      <source>It is not merely slow: its work explodes on a small maze.</source>
      <translation>它不只是慢：在小迷宫上工作量就已爆炸。</translation>
    </message>
    <message>
      <source>It is repeated each time that {outcome}.</source>
      <translation>每当{outcome}，就重新搜索一次。</translation>
    </message>
    <message>
      <source>It is saved as you type.</source>
      <translation>输入时自动保存。</translation>
    </message>
    <message>
      <source>It is the facing at the start; in that order: {sides}.</source>
      <translation>它是出发时的朝向，依次表示：{sides}。</translation>
    </message>
    <message>
      <source>It must start at {right}, or else be corrected at the end.</source>
      <translation>应从 {right} 开始，或者在最后修正。</translation>
    </message>
    <message>
      <source>It must start at {right}, or else line {line} must correct it.</source>
      <translation>应从 {right} 开始，或者在第 {line} 行修正。</translation>
    </message>
    <message>
      <source>It needs C++20, which many judges lack.</source>
      <translation>它需要 C++20，而许多评测机不支持。</translation>
    </message>
    <message>
      <source>It printed nothing for this input. Does every way through it print?</source>
      <translation>它对这组输入没有任何输出。是不是有的分支忘了输出？</translation>
    </message>
    <message>
      <source>It printed nothing. Does it use freopen, or read from a file?</source>
      <translation>程序没有任何输出。是否用了 freopen，或从文件读入？</translation>
    </message>
    <message>
      <source>It printed over {size:,} MB.</source>
      <translation>输出超过了 {size:,} MB。</translation>
    </message>
    <message>
      <source>It printed the same for {count} mazes with various answers. Does it read the real input, and use it?</source>
      <translation>对 {count} 个答案不尽相同的迷宫，程序的输出完全一样。它是否读取并使用了真正的输入？</translation>
    </message>
    <message>
      <source>It printed {count:,} lines, but the answer is one.</source>
      <translation>程序输出了 {count:,} 行，而答案只有一行。</translation>
    </message>
    <message>
      <source>It read {element}, which line {line} had set to {value}.</source>
      <translation>它读的是 {element}，第 {line} 行已把它设为 {value}。</translation>
    </message>
    <message>
      <source>It read {element}, which was {value}.</source>
      <translation>它读的是 {element}，值为 {value}。</translation>
    </message>
    <message>
      <source>It shows only the first {count} steps. The search by depth shows all of it.</source>
      <translation>只包含前 {count} 步。按深度导出可以看到完整的搜索。</translation>
    </message>
    <message>
      <source>It takes several cases to fail. Does it skip the blank line between them?</source>
      <translation>多组用例一起运行才会出错。是否跳过了各组之间的空行？</translation>
    </message>
    <message>
      <source>It takes several cases to fail. Is something left over between cases?</source>
      <translation>多组用例一起运行才会出错。各组之间是否有数据没有清空？</translation>
    </message>
    <message>
      <source>It threw {name}, and nothing caught it.</source>
      <translation>程序抛出了异常 {name}，且没有被捕获。</translation>
    </message>
    <message>
      <source>It tried to open a file. Read standard input instead.</source>
      <translation>程序试图打开文件。请改为从标准输入读取。</translation>
    </message>
    <message>
      <source>It was compiled as old judges would. A new one may refuse it.</source>
      <translation>它是按老式评测机的方式编译的，新的评测机可能无法编译。</translation>
    </message>
    <message>
      <source>It was over before its memory could be measured.</source>
      <translation>它结束得太快，来不及测量内存。</translation>
    </message>
    <message>
      <source>It was queued after {outcome}.</source>
      <translation>{outcome}，随后它入队了。</translation>
    </message>
    <message>
      <source>It was run as on LeetCode, by calling {name}.</source>
      <translation>已按力扣的方式运行，调用的是 {name}。</translation>
    </message>
    <message>
      <source>It was taken after {outcome}.</source>
      <translation>{outcome}，随后就走了这一步。</translation>
    </message>
    <message>
      <source>It went on after the last case. Does it stop at the end of the input?</source>
      <translation>处理完最后一组用例后程序仍在运行。读到输入末尾时是否退出了？</translation>
    </message>
    <message>
      <source>Its answer depends on a local variable or a field that is never set: it changes when those start with other values.</source>
      <translation>答案取决于某个未初始化的局部变量或成员：换一种初始值，答案就变了。</translation>
    </message>
    <message>
      <source>Its class is {name}. Most judges want Main, with no package.</source>
      <translation>它的类是 {name}。多数评测机要求类名为 Main，且没有 package。</translation>
    </message>
    <message>
      <source>Its first line.</source>
      <translation>路线的第一行。</translation>
    </message>
    <message>
      <source>Its memory grows far faster than the number of states.</source>
      <translation>内存的增长远快于状态数。</translation>
    </message>
    <message>
      <source>Its memory grows in step with the maze, but it keeps too much for each state.</source>
      <translation>内存随迷宫规模线性增长，但每个状态占用太多。</translation>
    </message>
    <message>
      <source>Its output ends with the right answer, but extra lines come before it.</source>
      <translation>输出的末尾是正确答案，但前面有多余的行。</translation>
    </message>
    <message>
      <source>Its output ends with the right answer, but other text comes before it.</source>
      <translation>输出的末尾是正确答案，但前面有多余的文字。</translation>
    </message>
    <message>
      <source>Its output starts with the right answer, but extra lines come after it.</source>
      <translation>输出的开头是正确答案，但后面有多余的行。</translation>
    </message>
    <message>
      <source>Its route has more moves than the maze has cells.</source>
      <translation>它的路线步数超过了迷宫的格子数。</translation>
    </message>
    <message>
      <source>Its route is not a best one.</source>
      <translation>它的路线不是最优的。</translation>
    </message>
    <message>
      <source>Its route is too slow.</source>
      <translation>它的路线太慢了。</translation>
    </message>
    <message>
      <source>Its route misses the goal.</source>
      <translation>路线没有走到终点。</translation>
    </message>
    <message>
      <source>Its route takes {duration}, which is too late.</source>
      <translation>它的路线需要 {duration}，已经来不及了。</translation>
    </message>
    <message>
      <source>Its route would do, but must come with: {text}</source>
      <translation>它的路线可行，但必须同时输出：{text}</translation>
    </message>
    <message>
      <source>Its time grows in step with the maze, but each state takes too long.</source>
      <translation>用时随迷宫规模线性增长，但每个状态耗时太长。</translation>
    </message>
    <message>
      <source>Its work grows far faster than the number of states.</source>
      <translation>运算量的增长远快于状态数。</translation>
    </message>
    <message>
      <source>Judge input</source>
      <translation>评测输入</translation>
    </message>
    <message>
      <source>Judge input (*.in *.txt)</source>
      <translation>评测输入 (*.in *.txt)</translation>
    </message>
    <message>
      <source>Judge, number, title, link, or an idea such as keys</source>
      <translation>评测网站、题号、标题、网址，或“钥匙”之类的思路</translation>
    </message>
    <message>
      <source>Jump on; back</source>
      <translation>跳到下一处；上一处</translation>
    </message>
    <message>
      <source>Just numbers</source>
      <translation>只是普通的数</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Keep as a case</source>
      <translation>存为用例</translation>
    </message>
    <message>
      <source>Keep moving</source>
      <translation>一路不停</translation>
    </message>
    <message>
      <source>Keep the maze at</source>
      <translation>原迷宫的位置</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>钥匙</translation>
    </message>
    <message>
      <source>Key 1 out of reach</source>
      <translation>拿不到 1 号钥匙</translation>
    </message>
    <message>
      <source>Kick by kick</source>
      <translation>一脚接一脚</translation>
    </message>
    <message>
      <source>Land on the key</source>
      <translation>正好落在钥匙上</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Large</source>
      <translation>大</translation>
    </message>
    <message>
      <source>Largest size</source>
      <translation>最大尺寸</translation>
    </message>
    <message>
      <source>Layers</source>
      <translation>分层</translation>
    </message>
    <message>
      <source>Leaps allowed</source>
      <translation>可跳跃的次数</translation>
    </message>
    <message>
      <source>Least {name}</source>
      <translation>{name} 的最小值</translation>
    </message>
    <message>
      <source>Left</source>
      <translation>左</translation>
    </message>
    <message>
      <source>Left (west)</source>
      <translation>左（西）</translation>
    </message>
    <message>
      <source>Left from an earlier export, so perhaps not the answers to this input: {names}</source>
      <translation>以下文件是之前导出时留下的，可能不是这份输入的答案：{names}</translation>
    </message>
    <message>
      <source>Left from an earlier export: {names}</source>
      <translation>以前导出时留下的文件：{names}</translation>
    </message>
    <message>
      <source>Legend</source>
      <translation>图例</translation>
    </message>
    <message>
      <source>Length of the timer</source>
      <translation>计时器的时长</translation>
    </message>
    <message>
      <source>Less than {name}</source>
      <translation>小于 {name}</translation>
    </message>
    <message>
      <source>Letters for {name}</source>
      <translation>{name} 可取的字母</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Limits and compiler</source>
      <translation>限制与编译器</translation>
    </message>
    <message>
      <source>Limits and compiler…</source>
      <translation>限制与编译器…</translation>
    </message>
    <message>
      <source>Limits, from the statement</source>
      <translation>题面给出的限制</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>直线</translation>
    </message>
    <message>
      <source>Line {line} ended the search as soon as the goal was seen, while {cell}, on a better route, was still waiting.</source>
      <translation>第 {line} 行一遇到终点就结束了搜索，而更优路线上的 {cell} 还在队列里。</translation>
    </message>
    <message>
      <source>Line {line} overwrote the '{tile}' at {cell} in {element}, for every route. A later route read {value} there, at line {later}.</source>
      <translation>第 {line} 行改写了 {element} 中 {cell} 处的“{tile}”，这会影响所有路线。之后的一条路线在第 {later} 行读到的是 {value}。</translation>
    </message>
    <message>
      <source>Line {line} pays for a cell on leaving it, so the count at {cell} lacks that cell's own cost of {price}.</source>
      <translation>第 {line} 行在离开格子时才加它的代价，所以 {cell} 处的计数少了这一格自己的代价 {price}。</translation>
    </message>
    <message>
      <source>Line {line} put that free move at the back.</source>
      <translation>第 {line} 行把这个代价为 0 的移动放到了队尾。</translation>
    </message>
    <message>
      <source>Line {line} queued it all the same.</source>
      <translation>第 {line} 行仍然让它入队了。</translation>
    </message>
    <message>
      <source>Line {line} set it earlier, from {origin}, and did not queue it.</source>
      <translation>这是第 {line} 行早先从 {origin} 出发时设置的，但当时没有让它入队。</translation>
    </message>
    <message>
      <source>Line {line} set it earlier, on a route of {duration}.</source>
      <translation>它是早先在第 {line} 行写入的，当时的路线用了 {duration}。</translation>
    </message>
    <message>
      <source>Line {line} set it earlier, on a route of {worse}; the best takes {best}. A recursive search goes deep first, so its first route to a cell may not be the best.</source>
      <translation>它是早先在第 {line} 行写入的，当时的路线用了 {worse}，而最优只需 {best}。递归搜索是深度优先的，第一次到达某格的路线不一定最优。</translation>
    </message>
    <message>
      <source>Line {line} set it earlier, on a route that breaks the rules.</source>
      <translation>它是早先在第 {line} 行写入的，当时的路线不合规则。</translation>
    </message>
    <message>
      <source>Line {line} set it earlier, {mode}.</source>
      <translation>它是早先在第 {line} 行写入的，当时的状态是：{mode}。</translation>
    </message>
    <message>
      <source>Line {line} set {name} to {value} while trying {cell}, and that carried over to the next directions.</source>
      <translation>第 {line} 行在尝试 {cell} 时把 {name} 改成了 {value}，这个改动带到了后面的方向。</translation>
    </message>
    <message>
      <source>Line {line} set {name} to {value}, at {cell}.</source>
      <translation>在 {cell}，第 {line} 行把 {name} 设为 {value}。</translation>
    </message>
    <message>
      <source>Line {line} took it all the same.</source>
      <translation>第 {line} 行仍然走了这一步。</translation>
    </message>
    <message>
      <source>Line {line} took {dear} ({more}) while {cheap} ({less}) was still waiting: {queue} does not give the cheapest first.</source>
      <translation>第 {line} 行取出了 {dear}（{more}），而 {cheap}（{less}）还在等待：{queue} 没有先取出代价最小的。</translation>
    </message>
    <message>
      <source>Line {line} uses {element}, but line {other} uses {usual}: two indices are swapped in one of them.</source>
      <translation>第 {line} 行用的是 {element}，第 {other} 行用的却是 {usual}：其中一处的两个下标写反了。</translation>
    </message>
    <message>
      <source>Line {number} of its route is no step that can come next: {text}</source>
      <translation>它的路线第 {number} 行不是接下来能走的一步：{text}</translation>
    </message>
    <message>
      <source>Line {number} of its route should be: {text}</source>
      <translation>它的路线第 {number} 行应为：{text}</translation>
    </message>
    <message>
      <source>Live</source>
      <translation>实时</translation>
    </message>
    <message>
      <source>Locked in</source>
      <translation>钥匙锁在门后</translation>
    </message>
    <message>
      <source>Long, but free</source>
      <translation>路远，但不花代价</translation>
    </message>
    <message>
      <source>Longest route</source>
      <translation>最长路线</translation>
    </message>
    <message>
      <source>Longest route, upside down</source>
      <translation>最长路线（上下翻转）</translation>
    </message>
    <message>
      <source>Look for a failure for, in seconds</source>
      <translation>查找错误的时长（秒）</translation>
    </message>
    <message>
      <source>Look for a maze that breaks the program (Ctrl+F9)</source>
      <translation>寻找让程序出错的迷宫 (Ctrl+F9)</translation>
    </message>
    <message>
      <source>Look for a route or a grid that is copied for each state, or states queued many times.</source>
      <translation>请检查是否每个状态都复制了路线或地图，或状态多次入队。</translation>
    </message>
    <message>
      <source>Look for a search that is repeated, or a step that scans, shifts or copies a whole list.</source>
      <translation>请检查是否重复搜索，或每一步都遍历、移动或复制整个列表。</translation>
    </message>
    <message>
      <source>Look for a state that is visited more than once: one that is marked only when popped, unmarked again, or queued again on a tie.</source>
      <translation>请检查同一状态是否被多次访问：出队时才标记、标记后又撤销，或代价相等时再次入队。</translation>
    </message>
    <message>
      <source>Look for containers or objects where an array of numbers would do.</source>
      <translation>请检查是否在用普通数组就够的地方用了容器或对象。</translation>
    </message>
    <message>
      <source>Look for slow work in the inner loop, such as printing, copying or building strings.</source>
      <translation>请检查内层循环里是否有耗时的操作，例如输出、复制或拼接字符串。</translation>
    </message>
    <message>
      <source>Looking at {state}, at distance {distance}.</source>
      <translation>正在处理 {state}，距离为 {distance}。</translation>
    </message>
    <message>
      <source>Looking for a case that stops {name}…</source>
      <translation>正在寻找能卡掉 {name} 的用例…</translation>
    </message>
    <message>
      <source>Looking for a change that would agree…</source>
      <translation>正在寻找能通过样例的修改…</translation>
    </message>
    <message>
      <source>Looking for the cause…</source>
      <translation>正在查找原因…</translation>
    </message>
    <message>
      <source>Make a &amp;variation…</source>
      <translation>制作变体(&amp;V)…</translation>
    </message>
    <message>
      <source>Make a s&amp;trong set</source>
      <translation>生成强数据(&amp;T)</translation>
    </message>
    <message>
      <source>Make a strong set</source>
      <translation>生成强数据</translation>
    </message>
    <message>
      <source>Make a variation</source>
      <translation>制作变体</translation>
    </message>
    <message>
      <source>Make a variation…</source>
      <translation>制作变体…</translation>
    </message>
    <message>
      <source>Make it</source>
      <translation>制作</translation>
    </message>
    <message>
      <source>Matches: {count:,}</source>
      <translation>{count:,} 处匹配</translation>
    </message>
    <message>
      <source>Maze</source>
      <translation>迷宫</translation>
    </message>
    <message>
      <source>Mazes passed: {count:,}</source>
      <translation>已通过 {count:,} 个迷宫</translation>
    </message>
    <message>
      <source>Mazes passed: {count:,}, from {least} to {most}. That does not prove it correct.</source>
      <translation>已通过 {count:,} 个迷宫，从 {least} 到 {most}。这并不能证明程序正确。</translation>
    </message>
    <message>
      <source>Mazes, judge input and problems (*.maze *.in *.txt *.toml);;All files (*)</source>
      <translation>迷宫、评测输入和题目 (*.maze *.in *.txt *.toml);;所有文件 (*)</translation>
    </message>
    <message>
      <source>Mazesmith cannot describe this input. In JSON it reads a grid that comes first, and then numbers, letters and up to two cells of the grid, such as [1,2].</source>
      <translation>Mazesmith 无法描述这种输入。JSON 输入须以网格开头，其后可以是数字、字母和至多两个网格内的坐标，如 [1,2]。</translation>
    </message>
    <message>
      <source>Mazesmith cannot describe this input. It reads a grid of equal rows, as many as its sizes say, with up to four lines of numbers above it and four below.</source>
      <translation>Mazesmith 无法描述这种输入。网格须各行等长、行数与给出的尺寸一致，上下各可有至多四行数字。</translation>
    </message>
    <message>
      <source>Mazesmith did not close properly. Your unsaved work is back.</source>
      <translation>Mazesmith 上次没有正常退出，未保存的内容已恢复。</translation>
    </message>
    <message>
      <source>Mazesmith documents (*.maze)</source>
      <translation>Mazesmith 文档 (*.maze)</translation>
    </message>
    <message>
      <source>Mazesmith manual</source>
      <translation>Mazesmith 手册</translation>
    </message>
    <message>
      <source>Measured: {smaller}; {larger}.</source>
      <translation>实测：{smaller}；{larger}。</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>中</translation>
    </message>
    <message>
      <source>Memory limit exceeded</source>
      <translation>内存超限</translation>
    </message>
    <message>
      <source>Memory, in MB</source>
      <translation>内存（MB）</translation>
    </message>
    <message>
      <source>Mistake: {mistake}</source>
      <translation>错误：{mistake}</translation>
    </message>
    <message>
      <source>Mistaken: {output}</source>
      <translation>错误：{output}</translation>
    </message>
    <message>
      <source>More compiler options</source>
      <translation>更多编译选项</translation>
    </message>
    <message>
      <source>Most cases in a file</source>
      <translation>每个文件最多用例数</translation>
    </message>
    <message>
      <source>Most columns</source>
      <translation>最多列数</translation>
    </message>
    <message>
      <source>Most floors</source>
      <translation>最多层数</translation>
    </message>
    <message>
      <source>Most rows</source>
      <translation>最多行数</translation>
    </message>
    <message>
      <source>Most rows and columns</source>
      <translation>最多行数和列数</translation>
    </message>
    <message>
      <source>Most states</source>
      <translation>最多状态</translation>
    </message>
    <message>
      <source>Most states, no route</source>
      <translation>状态最多，且无路可走</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>移动</translation>
    </message>
    <message>
      <source>Move case</source>
      <translation>移动用例</translation>
    </message>
    <message>
      <source>Move case down</source>
      <translation>下移用例</translation>
    </message>
    <message>
      <source>Move case up</source>
      <translation>上移用例</translation>
    </message>
    <message>
      <source>Move selection</source>
      <translation>移动选区</translation>
    </message>
    <message>
      <source>Move the cursor; ten cells</source>
      <translation>移动光标；一次十格</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>走法</translation>
    </message>
    <message>
      <source>Moves tried</source>
      <translation>已尝试的走法</translation>
    </message>
    <message>
      <source>Moves, with any extra costs</source>
      <translation>步数，加上额外代价</translation>
    </message>
    <message>
      <source>My problem</source>
      <translation>我的题目</translation>
    </message>
    <message>
      <source>Name: {blank}</source>
      <translation>姓名：{blank}</translation>
    </message>
    <message>
      <source>Nearest first is slower</source>
      <translation>先去最近的反而慢</translation>
    </message>
    <message>
      <source>Needs</source>
      <translation>条件</translation>
    </message>
    <message>
      <source>New cases: {count:,}.</source>
      <translation>新增 {count:,} 个用例。</translation>
    </message>
    <message>
      <source>New problem</source>
      <translation>新建题目</translation>
    </message>
    <message>
      <source>New problem…</source>
      <translation>新建题目…</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Next case</source>
      <translation>下一个用例</translation>
    </message>
    <message>
      <source>Next case; previous case</source>
      <translation>下一个用例；上一个用例</translation>
    </message>
    <message>
      <source>Next event, or the end</source>
      <translation>下一个事件或末尾</translation>
    </message>
    <message>
      <source>Next match</source>
      <translation>下一个</translation>
    </message>
    <message>
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <source>No break to spare</source>
      <translation>一次破墙也不能浪费</translation>
    </message>
    <message>
      <source>No case catches this mistake: {mistake}</source>
      <translation>没有用例能卡住这种错误：{mistake}</translation>
    </message>
    <message>
      <source>No case of the largest size was found.</source>
      <translation>没有找到最大尺寸的用例。</translation>
    </message>
    <message>
      <source>No case was found that catches: {mistake}</source>
      <translation>没有找到能查出此错误的用例：{mistake}</translation>
    </message>
    <message>
      <source>No case was found that stops {name}.</source>
      <translation>没有找到能卡掉 {name} 的用例。</translation>
    </message>
    <message>
      <source>No classic mistakes are known for this problem.</source>
      <translation>这道题还没有收录典型错误。</translation>
    </message>
    <message>
      <source>No diagonal short cut</source>
      <translation>不能斜着抄近路</translation>
    </message>
    <message>
      <source>No difference found</source>
      <translation>未发现差异</translation>
    </message>
    <message>
      <source>No failure found</source>
      <translation>未发现错误答案</translation>
    </message>
    <message>
      <source>No letter in common</source>
      <translation>没有相同的字母</translation>
    </message>
    <message>
      <source>No limit</source>
      <translation>不限</translation>
    </message>
    <message>
      <source>No mark kept line {line} from queueing it again.</source>
      <translation>没有标记阻止第 {line} 行让它再次入队。</translation>
    </message>
    <message>
      <source>No mistake</source>
      <translation>正确的搜索</translation>
    </message>
    <message>
      <source>No page has these words.</source>
      <translation>没有包含这些词的页面。</translation>
    </message>
    <message>
      <source>No problem matches that.</source>
      <translation>没有符合的题目。</translation>
    </message>
    <message>
      <source>No queue of cells was found in this program's run.</source>
      <translation>在这个程序的运行过程中没有找到存放格子的队列。</translation>
    </message>
    <message>
      <source>No route</source>
      <translation>无解</translation>
    </message>
    <message>
      <source>No rule uses the input's {names}.</source>
      <translation>没有规则用到输入中的{names}。</translation>
    </message>
    <message>
      <source>No rules</source>
      <translation>没有规则</translation>
    </message>
    <message>
      <source>No rules: a program of mine will give the answers</source>
      <translation>不写规则：由我的程序给出答案</translation>
    </message>
    <message>
      <source>No running through walls</source>
      <translation>不能穿墙跑</translation>
    </message>
    <message>
      <source>No safety copy is being kept: {cause}</source>
      <translation>目前无法自动备份：{cause}</translation>
    </message>
    <message>
      <source>No sample has {tiles}.</source>
      <translation>样例中没有出现 {tiles}。</translation>
    </message>
    <message>
      <source>No sample shows the answer when there is no route.</source>
      <translation>没有样例给出无解时的输出。</translation>
    </message>
    <message>
      <source>No small change was found that agrees. It may take Edit rules.</source>
      <translation>没有找到能通过样例的小修改，可能需要用“编辑规则”。</translation>
    </message>
    <message>
      <source>No solutions are added. Kattis needs a right one.</source>
      <translation>尚未添加程序。Kattis 需要一个正确的程序。</translation>
    </message>
    <message>
      <source>No stairs needed</source>
      <translation>不需要楼梯</translation>
    </message>
    <message>
      <source>No start</source>
      <translation>没有起点</translation>
    </message>
    <message>
      <source>No tile has the character {key}</source>
      <translation>没有字符为 {key} 的图块</translation>
    </message>
    <message>
      <source>No two of these share a side: {tiles}</source>
      <translation>这些格子两两不相邻：{tiles}</translation>
    </message>
    <message>
      <source>No warp needed</source>
      <translation>无需传送</translation>
    </message>
    <message>
      <source>No way round the box</source>
      <translation>绕不到箱子后面</translation>
    </message>
    <message>
      <source>Nobody can stand on it. A step onto it along its length leads to the cell beyond; after each minute it turns by a quarter.</source>
      <translation>不能停在上面。顺着它的方向走上去会到达对面的格子；每过一分钟它转动 90 度。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Not applied, as the mazes would lose: {lost}.</source>
      <translation>未应用，因为迷宫会丢失：{lost}。</translation>
    </message>
    <message>
      <source>Not needed: {tiles}</source>
      <translation>用不到：{tiles}</translation>
    </message>
    <message>
      <source>Not solved</source>
      <translation>尚未求解</translation>
    </message>
    <message>
      <source>Not tested by the samples: check the statement</source>
      <translation>样例没有测到，请对照题面</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Note for the class</source>
      <translation>课堂备注</translation>
    </message>
    <message>
      <source>Note for the class…</source>
      <translation>课堂备注…</translation>
    </message>
    <message>
      <source>Nothing is waiting, so the mistaken search gives up.</source>
      <translation>队列已空，错误的搜索就此放弃。</translation>
    </message>
    <message>
      <source>Nothing is waiting: there is no route.</source>
      <translation>队列已空：无路可走。</translation>
    </message>
    <message>
      <source>Nothing runs until you have pressed Run for this program.</source>
      <translation>这个程序要先手动运行一次，之后才会自动重跑。</translation>
    </message>
    <message>
      <source>Nothing yet</source>
      <translation>暂无</translation>
    </message>
    <message>
      <source>Nowhere to land</source>
      <translation>无处落脚</translation>
    </message>
    <message>
      <source>Number of cases</source>
      <translation>用例数</translation>
    </message>
    <message>
      <source>Of</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>Of each of these there is {count}: {tiles}</source>
      <translation>以下每种格子的个数（{count}）：{tiles}</translation>
    </message>
    <message>
      <source>Of these choices, it takes only the seed.</source>
      <translation>以上选项中只用到种子。</translation>
    </message>
    <message>
      <source>Off and on again</source>
      <translation>走开再踩上去</translation>
    </message>
    <message>
      <source>Older code: {verdict}. Run again to see.</source>
      <translation>修改前的代码：{verdict}。请重新运行。</translation>
    </message>
    <message>
      <source>On Luogu, give the problem the tag Special Judge, for its checker.</source>
      <translation>请在洛谷给题目加上 Special Judge 标签，检查器才会生效。</translation>
    </message>
    <message>
      <source>On all {count} mazes tried, it printed the answer to another problem. Is it written for {problem}?</source>
      <translation>在试过的全部 {count} 个迷宫上，程序输出的都是另一道题的答案。它是为 {problem} 写的吗？</translation>
    </message>
    <message>
      <source>On the border, but not at the start</source>
      <translation>边界上，但不能是起点</translation>
    </message>
    <message>
      <source>On the goal tile</source>
      <translation>终点图块</translation>
    </message>
    <message>
      <source>On the goal, with all collected</source>
      <translation>收集齐之后到达终点</translation>
    </message>
    <message>
      <source>On the maze</source>
      <translation>在迷宫上</translation>
    </message>
    <message>
      <source>On the other start tile</source>
      <translation>另一个起点图块</translation>
    </message>
    <message>
      <source>On the spot.</source>
      <translation>原地进行。</translation>
    </message>
    <message>
      <source>On the start tile</source>
      <translation>起点图块</translation>
    </message>
    <message>
      <source>On this input, {flaw}.</source>
      <translation>对这组输入，{flaw}。</translation>
    </message>
    <message>
      <source>On time, from a wall</source>
      <translation>从墙上出发，恰好赶上</translation>
    </message>
    <message>
      <source>Once all is collected</source>
      <translation>全部收集齐即可</translation>
    </message>
    <message>
      <source>One</source>
      <translation>一个</translation>
    </message>
    <message>
      <source>One at a time, at most {count:,} states are shown. Go on by depth.</source>
      <translation>逐个显示时最多显示 {count:,} 个状态。请改用“逐层”继续。</translation>
    </message>
    <message>
      <source>One blocks another's view</source>
      <translation>一人挡住另一人的视线</translation>
    </message>
    <message>
      <source>One case took over {seconds:g} s.</source>
      <translation>单个用例用时超过 {seconds:g} 秒。</translation>
    </message>
    <message>
      <source>One case took over {size:,} MB.</source>
      <translation>单个用例占用内存超过 {size:,} MB。</translation>
    </message>
    <message>
      <source>One column</source>
      <translation>只有一列</translation>
    </message>
    <message>
      <source>One minute too late</source>
      <translation>晚了一分钟</translation>
    </message>
    <message>
      <source>One more tile</source>
      <translation>再加一种图块</translation>
    </message>
    <message>
      <source>One never ripens</source>
      <translation>有一个永远不熟</translation>
    </message>
    <message>
      <source>One row</source>
      <translation>只有一行</translation>
    </message>
    <message>
      <source>One step back</source>
      <translation>后退一步</translation>
    </message>
    <message>
      <source>One step on</source>
      <translation>前进一步</translation>
    </message>
    <message>
      <source>One step on; back</source>
      <translation>前进一步；后退一步</translation>
    </message>
    <message>
      <source>One wall too many</source>
      <translation>多了一面墙</translation>
    </message>
    <message>
      <source>Only C, C++, Java and Python source can be watched.</source>
      <translation>只能观察 C、C++、Java 和 Python 源代码。</translation>
    </message>
    <message>
      <source>Only a small case was found for: {mistake}</source>
      <translation>此错误只找到了小的用例：{mistake}</translation>
    </message>
    <message>
      <source>Only capitals or punctuation differ.</source>
      <translation>只有大小写或标点不同。</translation>
    </message>
    <message>
      <source>Only case {number}</source>
      <translation>仅用例 {number}</translation>
    </message>
    <message>
      <source>Only from: {tiles}</source>
      <translation>只能从这些格子出发：{tiles}</translation>
    </message>
    <message>
      <source>Only in 2D</source>
      <translation>仅 2D 可进入</translation>
    </message>
    <message>
      <source>Only in 3D</source>
      <translation>仅 3D 可进入</translation>
    </message>
    <message>
      <source>Only inputs and answers, with no statement or checker.</source>
      <translation>只有输入和答案，不含题面和 Special Judge。</translation>
    </message>
    <message>
      <source>Only pushes</source>
      <translation>只数推动次数</translation>
    </message>
    <message>
      <source>Only the extra costs</source>
      <translation>只数额外代价</translation>
    </message>
    <message>
      <source>Only the spaces or line breaks differ.</source>
      <translation>只有空格或换行不同。</translation>
    </message>
    <message>
      <source>Only the {count:,} selected cases</source>
      <translation>仅选中的 {count:,} 个用例</translation>
    </message>
    <message>
      <source>Only turns</source>
      <translation>只数转弯次数</translation>
    </message>
    <message>
      <source>Only warps</source>
      <translation>只算传送次数</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
      <source>Open e&amp;xamples</source>
      <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
      <source>Open ground</source>
      <translation>开阔地</translation>
    </message>
    <message>
      <source>Open room</source>
      <translation>空旷的房间</translation>
    </message>
    <message>
      <source>Or start from a problem like it</source>
      <translation>或从相近的题目开始</translation>
    </message>
    <message>
      <source>Oranges and ice</source>
      <translation>橙子与冰面</translation>
    </message>
    <message>
      <source>Other answers are right too, so the judge will need a checker.</source>
      <translation>正确答案不唯一，评测时需要 Special Judge。</translation>
    </message>
    <message>
      <source>Our answer agrees with the one that came along.</source>
      <translation>我们的答案与附带的答案一致。</translation>
    </message>
    <message>
      <source>Our answers agree with all {count:,} that came along.</source>
      <translation>我们的答案与附带的 {count:,} 个全部一致。</translation>
    </message>
    <message>
      <source>Ours agree with {agreed:,} of the {count:,} answers that came along.</source>
      <translation>附带的 {count:,} 个答案中，有 {agreed:,} 个与我们的一致。</translation>
    </message>
    <message>
      <source>Out and back again</source>
      <translation>推出去再推回来</translation>
    </message>
    <message>
      <source>Out of sight</source>
      <translation>躲开视线</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>Output limit exceeded</source>
      <translation>输出超限</translation>
    </message>
    <message>
      <source>Output, in MB</source>
      <translation>输出（MB）</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>简介</translation>
    </message>
    <message>
      <source>Paint</source>
      <translation>绘制</translation>
    </message>
    <message>
      <source>Past the deadline</source>
      <translation>来不及到达</translation>
    </message>
    <message>
      <source>Past the goal and back</source>
      <translation>过了终点再回头</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <source>Paste cases</source>
      <translation>粘贴用例</translation>
    </message>
    <message>
      <source>Paste code</source>
      <translation>粘贴代码</translation>
    </message>
    <message>
      <source>Paste the sample input here.</source>
      <translation>在此粘贴样例输入。</translation>
    </message>
    <message>
      <source>Paste your program here.</source>
      <translation>请在此粘贴程序。</translation>
    </message>
    <message>
      <source>Pasted code</source>
      <translation>粘贴的代码</translation>
    </message>
    <message>
      <source>Performance</source>
      <translation>性能</translation>
    </message>
    <message>
      <source>PgDown: on · PgUp: back · R: replay · S: search · M: by state · W: right or wrong · C: side by side · J: the lost state · Esc: leave</source>
      <translation>PgDown：前进 · PgUp：后退 · R：回放 · S：搜索 · M：按状态 · W：切换对错 · C：并排对比 · J：丢状态的一步 · Esc：退出</translation>
    </message>
    <message>
      <source>Pick a tile</source>
      <translation>吸取图块</translation>
    </message>
    <message>
      <source>Pick the right twin</source>
      <translation>选对传送点</translation>
    </message>
    <message>
      <source>Pick the start among the tiles, and click a cell.</source>
      <translation>请在图块中选择起点，再点击一个格子。</translation>
    </message>
    <message>
      <source>Pick your fights</source>
      <translation>挑对手</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>放置</translation>
    </message>
    <message>
      <source>Place for the box</source>
      <translation>箱子的目标位置</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>试玩</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>播放或暂停</translation>
    </message>
    <message>
      <source>Point at a cell to list the states that reach it.</source>
      <translation>指向一个格子，即可列出到达它的各个状态。</translation>
    </message>
    <message>
      <source>Press Solve.</source>
      <translation>请点击“求解”。</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Previous case</source>
      <translation>上一个用例</translation>
    </message>
    <message>
      <source>Previous event, or the beginning</source>
      <translation>上一个事件或开头</translation>
    </message>
    <message>
      <source>Previous match</source>
      <translation>上一个</translation>
    </message>
    <message>
      <source>Print an empty line between cases.</source>
      <translation>两组数据之间输出一个空行。</translation>
    </message>
    <message>
      <source>Print the answer.</source>
      <translation>输出答案。</translation>
    </message>
    <message>
      <source>Print:</source>
      <translation>输出：</translation>
    </message>
    <message>
      <source>Printed</source>
      <translation>实际输出</translation>
    </message>
    <message>
      <source>Pro&amp;blem</source>
      <translation>题目(&amp;B)</translation>
    </message>
    <message>
      <source>Problem</source>
      <translation>题目</translation>
    </message>
    <message>
      <source>Problem files (*.toml)</source>
      <translation>题目文件 (*.toml)</translation>
    </message>
    <message>
      <source>Problems</source>
      <translation>题目</translation>
    </message>
    <message>
      <source>Programs (*.cpp *.cc *.cxx *.c *.java *.js *.py *.exe);;All files (*)</source>
      <translation>程序 (*.cpp *.cc *.cxx *.c *.java *.js *.py *.exe);;所有文件 (*)</translation>
    </message>
    <message>
      <source>Progress of the search</source>
      <translation>搜索进度</translation>
    </message>
    <message>
      <source>Progress of the test</source>
      <translation>测试进度</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>队列</translation>
    </message>
    <message>
      <source>Random maze {number}</source>
      <translation>随机迷宫 {number}</translation>
    </message>
    <message>
      <source>Re&amp;move…</source>
      <translation>移除(&amp;M)…</translation>
    </message>
    <message>
      <source>Read a line that holds whole cases, word by word.</source>
      <translation>有一行包含完整的用例，已逐词读入。</translation>
    </message>
    <message>
      <source>Read as {id} ({name}).</source>
      <translation>已按 {id}（{name}）读入。</translation>
    </message>
    <message>
      <source>Read on past the end of one input file, as more cases follow.</source>
      <translation>一个输入文件结束后还有用例，已继续读入。</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>Recording its search…</source>
      <translation>正在记录它的搜索…</translation>
    </message>
    <message>
      <source>Rectangle</source>
      <translation>矩形</translation>
    </message>
    <message>
      <source>Reference: {name}</source>
      <translation>参考程序：{name}</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove {problem} from your list? Saved documents keep their own copy of its rules.</source>
      <translation>从列表中移除 {problem} 吗？已保存的文档仍保留各自的规则副本。</translation>
    </message>
    <message>
      <source>Removed {problem}</source>
      <translation>已移除 {problem}</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>Rename case</source>
      <translation>重命名用例</translation>
    </message>
    <message>
      <source>Rename the problem</source>
      <translation>重命名题目</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Replace the open cases</source>
      <translation>替换现有用例</translation>
    </message>
    <message>
      <source>Replay</source>
      <translation>回放</translation>
    </message>
    <message>
      <source>Replay; search; layers</source>
      <translation>回放；搜索；分层</translation>
    </message>
    <message>
      <source>Resets a timer</source>
      <translation>重置计时器</translation>
    </message>
    <message>
      <source>Resize</source>
      <translation>调整</translation>
    </message>
    <message>
      <source>Resize maze</source>
      <translation>调整迷宫大小</translation>
    </message>
    <message>
      <source>Right</source>
      <translation>右</translation>
    </message>
    <message>
      <source>Right (east)</source>
      <translation>右（东）</translation>
    </message>
    <message>
      <source>Right on this maze</source>
      <translation>在这个迷宫上答案正确</translation>
    </message>
    <message>
      <source>Right-click to insert or delete</source>
      <translation>右键单击可插入或删除</translation>
    </message>
    <message>
      <source>Right: {output}</source>
      <translation>正确：{output}</translation>
    </message>
    <message>
      <source>Rooms</source>
      <translation>房间</translation>
    </message>
    <message>
      <source>Round is quicker</source>
      <translation>绕行更快</translation>
    </message>
    <message>
      <source>Round the teleport</source>
      <translation>绕过传送点</translation>
    </message>
    <message>
      <source>Routes</source>
      <translation>路线</translation>
    </message>
    <message>
      <source>Row and column are swapped, either in the goal that line {line} uses or in the start that line {start} queued.</source>
      <translation>行列写反了：要么是第 {line} 行用到的终点，要么是第 {start} 行入队的起点。</translation>
    </message>
    <message>
      <source>Row first, then column</source>
      <translation>先行后列</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Run again when the maze changes, and when the file is saved</source>
      <translation>迷宫改动或文件保存后，自动重新运行</translation>
    </message>
    <message>
      <source>Run all</source>
      <translation>全部运行</translation>
    </message>
    <message>
      <source>Run command</source>
      <translation>运行命令</translation>
    </message>
    <message>
      <source>Run o&amp;n this maze</source>
      <translation>在此迷宫上运行(&amp;N)</translation>
    </message>
    <message>
      <source>Run on this maze (F8)</source>
      <translation>在此迷宫上运行 (F8)</translation>
    </message>
    <message>
      <source>Run tests</source>
      <translation>运行测试</translation>
    </message>
    <message>
      <source>Running it with the compiler's checks…</source>
      <translation>正在开启编译器的检查再运行…</translation>
    </message>
    <message>
      <source>Running…</source>
      <translation>正在运行…</translation>
    </message>
    <message>
      <source>S&amp;olutions against tests</source>
      <translation>用数据检验多个程序(&amp;O)</translation>
    </message>
    <message>
      <source>Same cell, new direction</source>
      <translation>同一格，不同方向</translation>
    </message>
    <message>
      <source>Sample input</source>
      <translation>样例输入</translation>
    </message>
    <message>
      <source>Sample output</source>
      <translation>样例输出</translation>
    </message>
    <message>
      <source>Sample {number}</source>
      <translation>样例 {number}</translation>
    </message>
    <message>
      <source>Sample {number} breaks a limit. {cause}.</source>
      <translation>样例 {number} 不符合限制。{cause}。</translation>
    </message>
    <message>
      <source>Sample {number} is left out: {cause}</source>
      <translation>样例 {number} 未放入题目包：{cause}</translation>
    </message>
    <message>
      <source>Sample {number}: {text}</source>
      <translation>样例 {number}：{text}</translation>
    </message>
    <message>
      <source>Samples</source>
      <translation>样例</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save &amp;as…</source>
      <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
      <source>Save GIF…</source>
      <translation>保存 GIF…</translation>
    </message>
    <message>
      <source>Save PDF…</source>
      <translation>保存 PDF…</translation>
    </message>
    <message>
      <source>Save PNG…</source>
      <translation>保存 PNG…</translation>
    </message>
    <message>
      <source>Save SVG…</source>
      <translation>保存 SVG…</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>另存为</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>另存为…</translation>
    </message>
    <message>
      <source>Save elsewhere…</source>
      <translation>保存到别处…</translation>
    </message>
    <message>
      <source>Save numbered frames…</source>
      <translation>保存逐帧图片…</translation>
    </message>
    <message>
      <source>Save the answers beside it, as a .out file</source>
      <translation>同时将答案保存为 .out 文件</translation>
    </message>
    <message>
      <source>Save the break</source>
      <translation>把破墙留到后面</translation>
    </message>
    <message>
      <source>Save the changes to {name}?</source>
      <translation>要保存对“{name}”的更改吗？</translation>
    </message>
    <message>
      <source>Save to a file…</source>
      <translation>保存到文件…</translation>
    </message>
    <message>
      <source>Saved {name}</source>
      <translation>已保存 {name}</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>正在保存…</translation>
    </message>
    <message>
      <source>Sealed by a floor</source>
      <translation>被一整层隔开</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>Select</source>
      <translation>选择</translation>
    </message>
    <message>
      <source>Select &amp;all</source>
      <translation>全选(&amp;A)</translation>
    </message>
    <message>
      <source>Sends to the next floor, at no cost</source>
      <translation>传送到相邻的一层，不耗时</translation>
    </message>
    <message>
      <source>Set a number</source>
      <translation>修改数值</translation>
    </message>
    <message>
      <source>Setting a problem</source>
      <translation>出题</translation>
    </message>
    <message>
      <source>Several cells in a line</source>
      <translation>沿直线走若干格</translation>
    </message>
    <message>
      <source>Several outputs are right. Hydro uses the checker; HUSTOJ does not.</source>
      <translation>正确的输出不唯一。Hydro 会使用包里的检查器，HUSTOJ 不会。</translation>
    </message>
    <message>
      <source>Shoot or drive round</source>
      <translation>开炮还是绕行</translation>
    </message>
    <message>
      <source>Shortcut</source>
      <translation>按键</translation>
    </message>
    <message>
      <source>Shortcuts</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>显示全部</translation>
    </message>
    <message>
      <source>Show line {line}</source>
      <translation>查看第 {line} 行</translation>
    </message>
    <message>
      <source>Show the right search beside the mistaken one</source>
      <translation>把正确的搜索和错误的搜索并排显示</translation>
    </message>
    <message>
      <source>Show the true route, and the one that the program believed in</source>
      <translation>显示正确路线，以及程序认定的路线</translation>
    </message>
    <message>
      <source>Show {count} more</source>
      <translation>显示其余 {count} 条</translation>
    </message>
    <message>
      <source>Showing why</source>
      <translation>查看原因</translation>
    </message>
    <message>
      <source>Shrinking a failure…</source>
      <translation>正在缩小出错的输入…</translation>
    </message>
    <message>
      <source>Side by side</source>
      <translation>并排对比</translation>
    </message>
    <message>
      <source>Six keys, back and forth</source>
      <translation>六把钥匙，来回跑</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <source>Skipped case {number}: {reason}</source>
      <translation>已跳过用例 {number}：{reason}</translation>
    </message>
    <message>
      <source>Skipped line {line}: '{text}'.</source>
      <translation>已跳过第 {line} 行：“{text}”。</translation>
    </message>
    <message>
      <source>Skipped lines {first} to {last}, from '{text}'.</source>
      <translation>已跳过从“{text}”开始的第 {first} 至 {last} 行。</translation>
    </message>
    <message>
      <source>Skipped more such lines further on.</source>
      <translation>后面还跳过了更多这样的行。</translation>
    </message>
    <message>
      <source>Skipped the commas between header numbers.</source>
      <translation>已跳过尺寸行数字之间的逗号。</translation>
    </message>
    <message>
      <source>Skipped the marks of a comment, a quotation or a fence.</source>
      <translation>已跳过注释、引用或代码块的标记。</translation>
    </message>
    <message>
      <source>Skipped the spaces between cells.</source>
      <translation>已跳过格子之间的空格。</translation>
    </message>
    <message>
      <source>Sliding until a wall</source>
      <translation>一直滑到墙前</translation>
    </message>
    <message>
      <source>Small</source>
      <translation>小</translation>
    </message>
    <message>
      <source>Smallest size</source>
      <translation>最小尺寸</translation>
    </message>
    <message>
      <source>Smallest size, no route</source>
      <translation>最小尺寸，且无路可走</translation>
    </message>
    <message>
      <source>So its route enters {cell} against the rules: {reason}.</source>
      <translation>于是它的路线违反规则进入了 {cell}：{reason}。</translation>
    </message>
    <message>
      <source>So near, yet four leaps</source>
      <translation>近在咫尺，却要跳四次</translation>
    </message>
    <message>
      <source>So {cell} was first reached by a worse route, and the best one was refused at line {line}.</source>
      <translation>于是较差的路线先到了 {cell}，最优路线在第 {line} 行被拒绝。</translation>
    </message>
    <message>
      <source>Solutions against tests</source>
      <translation>用数据检验多个程序</translation>
    </message>
    <message>
      <source>Solutions…</source>
      <translation>程序…</translation>
    </message>
    <message>
      <source>Solvable</source>
      <translation>有解</translation>
    </message>
    <message>
      <source>Solve &amp;live</source>
      <translation>实时求解(&amp;L)</translation>
    </message>
    <message>
      <source>Solve (F5)</source>
      <translation>求解 (F5)</translation>
    </message>
    <message>
      <source>Solve again after every edit</source>
      <translation>每次编辑后重新求解</translation>
    </message>
    <message>
      <source>Solving…</source>
      <translation>正在求解…</translation>
    </message>
    <message>
      <source>Some case catches each of the classic mistakes.</source>
      <translation>每种典型错误都有用例能卡住。</translation>
    </message>
    <message>
      <source>Some of each</source>
      <translation>两种都要</translation>
    </message>
    <message>
      <source>Something else</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>Something went wrong inside Mazesmith. Your work is still here, and a safety copy was made. The details are in {path}</source>
      <translation>Mazesmith 内部出现了错误。你的内容仍在，并已备份。详情见 {path}</translation>
    </message>
    <message>
      <source>Source code</source>
      <translation>源代码</translation>
    </message>
    <message>
      <source>Special tiles touch, far from the goal</source>
      <translation>特殊格子相邻，且远离终点</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速度</translation>
    </message>
    <message>
      <source>Split a header from the end of the row before it.</source>
      <translation>已将连在上一行末尾的尺寸行拆开。</translation>
    </message>
    <message>
      <source>Spring cleaning</source>
      <translation>大扫除</translation>
    </message>
    <message>
      <source>Standard error</source>
      <translation>标准错误</translation>
    </message>
    <message>
      <source>Standing on it, you may switch between 2D and 3D at no cost.</source>
      <translation>站在上面可以在 2D 与 3D 之间切换，不花代价。</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>Starts</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>States at {place} ({count})</source>
      <translation>{place}的状态（{count} 个）</translation>
    </message>
    <message>
      <source>States of the cell</source>
      <translation>格子的状态</translation>
    </message>
    <message>
      <source>States searched: {states:,}, in {ms:,.1f} ms</source>
      <translation>搜索了 {states:,} 个状态，用时 {ms:,.1f} 毫秒</translation>
    </message>
    <message>
      <source>Steel and river</source>
      <translation>钢墙与河流</translation>
    </message>
    <message>
      <source>Step through the program's own search on the failing maze</source>
      <translation>在出错的迷宫上单步查看程序自己的搜索</translation>
    </message>
    <message>
      <source>Step through the program's own search on this maze</source>
      <translation>在这个迷宫上单步查看程序自己的搜索</translation>
    </message>
    <message>
      <source>Step with PgDown and PgUp, or click a cell to see where it was queued or refused.</source>
      <translation>按 PgDown、PgUp 单步查看，或点击格子，跳到它入队或被拒绝的那一步。</translation>
    </message>
    <message>
      <source>Step {number} of its route is none of {letters}.</source>
      <translation>路线的第 {number} 步不是 {letters} 之一。</translation>
    </message>
    <message>
      <source>Step {number} of its route is refused: {why}.</source>
      <translation>路线的第 {number} 步走不通：{why}。</translation>
    </message>
    <message>
      <source>Stepping on it takes it for good.</source>
      <translation>走上去即可永久获得。</translation>
    </message>
    <message>
      <source>Stepping on it takes you to the other cell with the same character.</source>
      <translation>走上去会被传送到字符相同的另一个格子。</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop shows the maze as it is now.</source>
      <translation>点“停止”可查看当前的迷宫。</translation>
    </message>
    <message>
      <source>Stop watching (Esc)</source>
      <translation>结束观察 (Esc)</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>已停止</translation>
    </message>
    <message>
      <source>Stopped before the end.</source>
      <translation>已中途停止。</translation>
    </message>
    <message>
      <source>Stopping…</source>
      <translation>正在停止…</translation>
    </message>
    <message>
      <source>Stops {name}</source>
      <translation>卡掉 {name}</translation>
    </message>
    <message>
      <source>Stuck in 3D</source>
      <translation>困在 3D</translation>
    </message>
    <message>
      <source>Style</source>
      <translation>风格</translation>
    </message>
    <message>
      <source>Such as: {text}</source>
      <translation>例如：{text}</translation>
    </message>
    <message>
      <source>Switch problem</source>
      <translation>切换题目</translation>
    </message>
    <message>
      <source>Switch that flips the doors</source>
      <translation>切换所有门的开关</translation>
    </message>
    <message>
      <source>Switches 2D and 3D</source>
      <translation>切换 2D 与 3D</translation>
    </message>
    <message>
      <source>T, then the character</source>
      <translation>先按 T，再按字符</translation>
    </message>
    <message>
      <source>Take a move back (Backspace)</source>
      <translation>撤回一步 (Backspace)</translation>
    </message>
    <message>
      <source>Take a move back; hint</source>
      <translation>悔一步；提示</translation>
    </message>
    <message>
      <source>Taken</source>
      <translation>出队</translation>
    </message>
    <message>
      <source>Taken for floor until you say what they are: {tiles}</source>
      <translation>在你指定之前，这些字符当作空地：{tiles}</translation>
    </message>
    <message>
      <source>Teaching</source>
      <translation>教学</translation>
    </message>
    <message>
      <source>Teleport, always taken</source>
      <translation>传送点，必须传送</translation>
    </message>
    <message>
      <source>Teleport, as a move of choice</source>
      <translation>传送点，可选择花一步传送</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>测试点</translation>
    </message>
    <message>
      <source>Test my &amp;program</source>
      <translation>测试我的程序(&amp;P)</translation>
    </message>
    <message>
      <source>Test my program</source>
      <translation>测试我的程序</translation>
    </message>
    <message>
      <source>Testing a program</source>
      <translation>测试程序</translation>
    </message>
    <message>
      <source>Testing for {problem}</source>
      <translation>正在测试的题目：{problem}</translation>
    </message>
    <message>
      <source>Testing…</source>
      <translation>正在测试…</translation>
    </message>
    <message>
      <source>Tests</source>
      <translation>测试数据</translation>
    </message>
    <message>
      <source>Tests only: a folder for online-judge-tools</source>
      <translation>仅数据：供 online-judge-tools 使用的文件夹</translation>
    </message>
    <message>
      <source>Tests only: a zip for Luogu, Hydro and QDUOJ</source>
      <translation>仅数据：供洛谷、Hydro 和 QDUOJ 使用的 zip 包</translation>
    </message>
    <message>
      <source>Text too long for its pane is in {path}</source>
      <translation>超出输入框容量的文本保存在 {path}</translation>
    </message>
    <message>
      <source>That cell is safe, but line {line} had marked it.</source>
      <translation>这一格是安全的，第 {line} 行却标记了它。</translation>
    </message>
    <message>
      <source>That includes a wait, as the move cannot be made at this moment.</source>
      <translation>其中包含一次等待，因为此刻还不能这样走。</translation>
    </message>
    <message>
      <source>The answer counts</source>
      <translation>答案统计的是</translation>
    </message>
    <message>
      <source>The answer must follow: {text}</source>
      <translation>答案前面必须有：{text}</translation>
    </message>
    <message>
      <source>The best route starts at {cell}, which was never queued as a start. Line {line} queued only {cells}.</source>
      <translation>最优路线从 {cell} 出发，但它没有作为起点入队。第 {line} 行只让 {cells} 入队了。</translation>
    </message>
    <message>
      <source>The border has only: {tiles}</source>
      <translation>边界上只有：{tiles}</translation>
    </message>
    <message>
      <source>The case shown</source>
      <translation>显示的用例</translation>
    </message>
    <message>
      <source>The cases have changed since this run.</source>
      <translation>这次运行之后用例已有改动。</translation>
    </message>
    <message>
      <source>The cases' names, which may give answers away</source>
      <translation>印出用例名称（可能会泄露答案）</translation>
    </message>
    <message>
      <source>The cheap valley</source>
      <translation>便宜的山谷</translation>
    </message>
    <message>
      <source>The closing line is missing; read to the end.</source>
      <translation>缺少表示结束的一行，已读到末尾。</translation>
    </message>
    <message>
      <source>The code that you pasted cannot be kept: {cause}.</source>
      <translation>无法保留你粘贴的代码：{cause}。</translation>
    </message>
    <message>
      <source>The compiler's checks</source>
      <translation>编译器的检查</translation>
    </message>
    <message>
      <source>The converted mazes open as a new document.</source>
      <translation>转换后的迷宫会作为新文档打开。</translation>
    </message>
    <message>
      <source>The cost of your route.</source>
      <translation>你的路线的总代价（每步代价为 1 时即步数）。</translation>
    </message>
    <message>
      <source>The count at {cell} was {count}, and the step from there to the goal costs {price}. But line {line} gave {answer}.</source>
      <translation>到 {cell} 时计数为 {count}，从这里走到终点的代价是 {price}。但第 {line} 行给出的是 {answer}。</translation>
    </message>
    <message>
      <source>The count starts at {first} (line {line}), and each step is added rightly.</source>
      <translation>计数从 {first} 开始（第 {line} 行），每一步都累加正确。</translation>
    </message>
    <message>
      <source>The count starts at {first} (line {line}).</source>
      <translation>计数从 {first} 开始（第 {line} 行）。</translation>
    </message>
    <message>
      <source>The count starts at {first}, and each step is added rightly.</source>
      <translation>计数从 {first} 开始，每一步都累加正确。</translation>
    </message>
    <message>
      <source>The den holds it back</source>
      <translation>洞穴挡住了水</translation>
    </message>
    <message>
      <source>The digits, the start's included</source>
      <translation>数字之和，含起点</translation>
    </message>
    <message>
      <source>The far exit</source>
      <translation>远处的出口</translation>
    </message>
    <message>
      <source>The first cell counts</source>
      <translation>起点也要算</translation>
    </message>
    <message>
      <source>The first line has the number of cases.</source>
      <translation>第一行是数据的组数。</translation>
    </message>
    <message>
      <source>The first maze of the sample.</source>
      <translation>样例中的第一个迷宫。</translation>
    </message>
    <message>
      <source>The floors come one after another.</source>
      <translation>各层依次给出。</translation>
    </message>
    <message>
      <source>The goal, {cell}, is blocked, but line {line} queued it.</source>
      <translation>终点 {cell} 是墙，第 {line} 行却让它入队了。</translation>
    </message>
    <message>
      <source>The hardest had {states:,} states, and the longest route took {duration}.</source>
      <translation>最难的有 {states:,} 个状态，最长的路线为 {duration}。</translation>
    </message>
    <message>
      <source>The high road</source>
      <translation>走高处的路</translation>
    </message>
    <message>
      <source>The input has one case.</source>
      <translation>输入只有一组数据。</translation>
    </message>
    <message>
      <source>The input has several cases, and ends with: {end}.</source>
      <translation>输入有多组数据，以 {end} 结束。</translation>
    </message>
    <message>
      <source>The input has several cases, up to the end of the file.</source>
      <translation>输入有多组数据，直到文件结束。</translation>
    </message>
    <message>
      <source>The judge allows {limits}.</source>
      <translation>评测机的限制是 {limits}。</translation>
    </message>
    <message>
      <source>The judge expects</source>
      <translation>评测期望的输出</translation>
    </message>
    <message>
      <source>The judge input typed for case {number} has a fault, so it cannot be kept.</source>
      <translation>为用例 {number} 键入的评测输入有误，无法保留。</translation>
    </message>
    <message>
      <source>The judge would never give this maze: {reason}</source>
      <translation>评测数据里不会有这个迷宫：{reason}</translation>
    </message>
    <message>
      <source>The judge's border has only: {tiles}</source>
      <translation>评测数据的边界上只有：{tiles}</translation>
    </message>
    <message>
      <source>The judge's promises cannot be checked: {cause}</source>
      <translation>无法检查评测数据的保证：{cause}</translation>
    </message>
    <message>
      <source>The judge's {tile} is on the border</source>
      <translation>评测数据中的{tile}都在边界上</translation>
    </message>
    <message>
      <source>The language, by example</source>
      <translation>题目语言：示例</translation>
    </message>
    <message>
      <source>The language, in full</source>
      <translation>题目语言：参考</translation>
    </message>
    <message>
      <source>The last case is right on its own. After the others, line {line} read {element} as {value}, not {clean}: line {writer} had set it in an earlier case.</source>
      <translation>最后一组数据单独运行是对的。接在前面几组之后，第 {line} 行读到的 {element} 却是 {value}，而不是 {clean}：它是第 {writer} 行在处理前面的数据时写入的。</translation>
    </message>
    <message>
      <source>The last case is right on its own. After the others, line {line} took an entry that an earlier case had left in {queue}.</source>
      <translation>最后一组数据单独运行是对的。接在前面几组之后，第 {line} 行取出的却是前面的数据留在 {queue} 里的元素。</translation>
    </message>
    <message>
      <source>The last entry taken before the crash was {cell}.</source>
      <translation>崩溃前最后出队的是 {cell}。</translation>
    </message>
    <message>
      <source>The last failing maze now passes.</source>
      <translation>上次出错的迷宫现在通过了。</translation>
    </message>
    <message>
      <source>The layers</source>
      <translation>分层图</translation>
    </message>
    <message>
      <source>The least sum wins</source>
      <translation>用时之和最小者胜</translation>
    </message>
    <message>
      <source>The least total cost of a route.</source>
      <translation>路线的最小总代价。</translation>
    </message>
    <message>
      <source>The length is right, but its route has another length.</source>
      <translation>输出的长度正确，但路线的实际长度与之不符。</translation>
    </message>
    <message>
      <source>The long way is free</source>
      <translation>绕远路不花代价</translation>
    </message>
    <message>
      <source>The long way round</source>
      <translation>绕远路</translation>
    </message>
    <message>
      <source>The maze alone</source>
      <translation>仅迷宫</translation>
    </message>
    <message>
      <source>The maze as it is shown</source>
      <translation>当前显示的迷宫</translation>
    </message>
    <message>
      <source>The maze is {rows} x {columns}; the judge's are square</source>
      <translation>迷宫为 {rows} x {columns}，而评测数据都是正方形</translation>
    </message>
    <message>
      <source>The maze is {rows} x {columns}; the judge's are {sides} each way</source>
      <translation>迷宫为 {rows} x {columns}，而评测数据的行列数为 {sides}</translation>
    </message>
    <message>
      <source>The maze is {rows} x {columns}; the judge's have {down} rows and {across} columns</source>
      <translation>迷宫为 {rows} x {columns}，而评测数据的行数为 {down}，列数为 {across}</translation>
    </message>
    <message>
      <source>The maze on one line, as a JSON list of rows, each a list of cells.</source>
      <translation>迷宫占一行，是由各行组成的 JSON 列表，每行是格子的列表。</translation>
    </message>
    <message>
      <source>The maze on one line, as a JSON list of rows, each a list of characters in quotes.</source>
      <translation>迷宫占一行，是一个 JSON 列表，每一行又是由带引号的字符组成的列表。</translation>
    </message>
    <message>
      <source>The maze on one line, as a JSON list of rows, each a string.</source>
      <translation>迷宫占一行，是由各行组成的 JSON 列表，每行是一个字符串。</translation>
    </message>
    <message>
      <source>The maze was enlarged to hold what you pasted.</source>
      <translation>为放下粘贴的内容，迷宫已扩大。</translation>
    </message>
    <message>
      <source>The mazes are not using these rules.</source>
      <translation>迷宫目前没有使用这些规则。</translation>
    </message>
    <message>
      <source>The mistake does no harm here.</source>
      <translation>这种错误在此迷宫上不影响答案。</translation>
    </message>
    <message>
      <source>The mistake does no harm here. Case {number} catches it.</source>
      <translation>这种错误在此迷宫上不影响答案。用例 {number} 能卡住它。</translation>
    </message>
    <message>
      <source>The mistake never tries the move to it.</source>
      <translation>错误的写法根本没有尝试这一步。</translation>
    </message>
    <message>
      <source>The mistake refuses the move to it.</source>
      <translation>错误的写法不允许走这一步。</translation>
    </message>
    <message>
      <source>The mistake throws it away, as it was marked at distance {cost}.</source>
      <translation>它已按距离 {cost} 被标记，于是被错误的写法丢掉了。</translation>
    </message>
    <message>
      <source>The mistake throws it away, as the cell was seen {mode}.</source>
      <translation>这个格子已访问过（{mode}），于是它被错误的写法丢掉了。</translation>
    </message>
    <message>
      <source>The mistaken search</source>
      <translation>错误的搜索</translation>
    </message>
    <message>
      <source>The mistaken search ends here, and prints {output}.</source>
      <translation>错误的搜索到此结束，输出 {output}。</translation>
    </message>
    <message>
      <source>The mistaken search stops while that state is still in the queue.</source>
      <translation>这个状态还在队列里，错误的搜索就停了。</translation>
    </message>
    <message>
      <source>The moves are:</source>
      <translation>走法如下：</translation>
    </message>
    <message>
      <source>The moves come from line {line}.</source>
      <translation>移动方向来自第 {line} 行。</translation>
    </message>
    <message>
      <source>The nearer friend</source>
      <translation>更近的朋友</translation>
    </message>
    <message>
      <source>The nearest exit</source>
      <translation>最近的出口</translation>
    </message>
    <message>
      <source>The number of cases is missing; counted them.</source>
      <translation>缺少用例数，已自动计数。</translation>
    </message>
    <message>
      <source>The number of columns</source>
      <translation>列数</translation>
    </message>
    <message>
      <source>The number of floors</source>
      <translation>层数</translation>
    </message>
    <message>
      <source>The number of rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>The number of rows, and of columns</source>
      <translation>行数，也是列数</translation>
    </message>
    <message>
      <source>The number of the case, from 1.</source>
      <translation>数据的编号，从 1 开始。</translation>
    </message>
    <message>
      <source>The one on the PATH</source>
      <translation>使用 PATH 中的</translation>
    </message>
    <message>
      <source>The open cases ({count:,})</source>
      <translation>当前的用例（{count:,} 个）</translation>
    </message>
    <message>
      <source>The output is right, and the crash comes after it.</source>
      <translation>输出是正确的，程序在输出之后才崩溃。</translation>
    </message>
    <message>
      <source>The output is right. Does main return 0?</source>
      <translation>输出是对的。main 是否返回了 0？</translation>
    </message>
    <message>
      <source>The outputs differ</source>
      <translation>输出不同</translation>
    </message>
    <message>
      <source>The pasted text is input for {problem}, so it opens as a new document.</source>
      <translation>粘贴的内容是“{problem}”的输入，将作为新文档打开。</translation>
    </message>
    <message>
      <source>The presentation and the worksheet show it, up to {count} characters.</source>
      <translation>演示和练习卷中会显示它，最多 {count} 个字符。</translation>
    </message>
    <message>
      <source>The problem's file</source>
      <translation>题目文件</translation>
    </message>
    <message>
      <source>The problems</source>
      <translation>题目列表</translation>
    </message>
    <message>
      <source>The program behaves differently when it is watched.</source>
      <translation>程序在被观察时的行为与平时不同。</translation>
    </message>
    <message>
      <source>The program could not be watched.</source>
      <translation>无法跟踪这个程序。</translation>
    </message>
    <message>
      <source>The program queued no cell of this maze.</source>
      <translation>在这个迷宫上，程序没有让任何格子入队。</translation>
    </message>
    <message>
      <source>The program took too long while it was watched.</source>
      <translation>观察时程序运行得太久了。</translation>
    </message>
    <message>
      <source>The program's search could not be followed.</source>
      <translation>无法跟踪这个程序的搜索。</translation>
    </message>
    <message>
      <source>The program's search ends here.</source>
      <translation>程序的搜索到此结束。</translation>
    </message>
    <message>
      <source>The programs differ</source>
      <translation>两个程序结果不同</translation>
    </message>
    <message>
      <source>The queue and the algorithm</source>
      <translation>队列与算法</translation>
    </message>
    <message>
      <source>The record has no move to {cell}.</source>
      <translation>记录中没有走向 {cell} 的移动。</translation>
    </message>
    <message>
      <source>The record reached its limit, so only the first entries are listed.</source>
      <translation>记录已达上限，只列出最先入队的元素。</translation>
    </message>
    <message>
      <source>The record was cut short after {count:,} steps.</source>
      <translation>记录在 {count:,} 步之后被截断。</translation>
    </message>
    <message>
      <source>The record was cut short here. The program went on.</source>
      <translation>记录在此截断，程序此后仍在运行。</translation>
    </message>
    <message>
      <source>The reference fails on this maze: {verdict}</source>
      <translation>参考程序在这个迷宫上出错：{verdict}</translation>
    </message>
    <message>
      <source>The reference printed</source>
      <translation>参考程序的输出</translation>
    </message>
    <message>
      <source>The reference printed nothing. Does it use freopen, or read from a file?</source>
      <translation>参考程序没有任何输出。它是否用了 freopen，或从文件读入？</translation>
    </message>
    <message>
      <source>The replay</source>
      <translation>回放</translation>
    </message>
    <message>
      <source>The right output is {output}.</source>
      <translation>正确输出是 {output}。</translation>
    </message>
    <message>
      <source>The right output: {output}</source>
      <translation>正确输出：{output}</translation>
    </message>
    <message>
      <source>The right search</source>
      <translation>正确的搜索</translation>
    </message>
    <message>
      <source>The route takes {duration} and {name} is {value}. It needs {name} of at least {least}.</source>
      <translation>路线需要 {duration}，而 {name} 为 {value}。{name} 至少要是 {least}。</translation>
    </message>
    <message>
      <source>The route takes {duration}, and {most} is the most allowed.</source>
      <translation>路线需要 {duration}，而最多只允许 {most}。</translation>
    </message>
    <message>
      <source>The route to {cell} costs {cost}, but line {line} gave its entry {name} = {value}.</source>
      <translation>走到 {cell} 的代价是 {cost}，但第 {line} 行让它带着 {name} = {value} 入队。</translation>
    </message>
    <message>
      <source>The rules fix the direction at the start, so it stays as it was.</source>
      <translation>初始朝向由题目规定，因此保持不变。</translation>
    </message>
    <message>
      <source>The rules that you typed cannot be kept: {cause}.</source>
      <translation>无法保留你输入的规则：{cause}。</translation>
    </message>
    <message>
      <source>The same as case {number}</source>
      <translation>与用例 {number} 相同</translation>
    </message>
    <message>
      <source>The samples leave something open: answer from the statement.</source>
      <translation>有些事从样例看不出来：请按题面回答。</translation>
    </message>
    <message>
      <source>The search begins.</source>
      <translation>搜索开始。</translation>
    </message>
    <message>
      <source>The search ended at line {line} while {cell}, on a best route, was still waiting.</source>
      <translation>搜索在第 {line} 行结束，而最优路线上的 {cell} 还在队列里。</translation>
    </message>
    <message>
      <source>The search ended while {cell}, on a best route, was still waiting: {outcome}.</source>
      <translation>最优路线上的 {cell} 还在队列里，搜索就结束了：{outcome}。</translation>
    </message>
    <message>
      <source>The search found a best route, of {duration}.</source>
      <translation>搜索已经找到了最优路线（{duration}）。</translation>
    </message>
    <message>
      <source>The search never reached the goal, and there is no route. But after line {line}, its answer was {answer}.</source>
      <translation>搜索没有到达终点，也确实无解。但经过第 {line} 行，它的答案成了 {answer}。</translation>
    </message>
    <message>
      <source>The search reached the goal by a best route, but what was printed is not accepted. Look at how the route is stored, traced back and written out.</source>
      <translation>搜索沿最优路线到达了终点，但输出的内容不正确。请检查路线的保存、回溯和输出。</translation>
    </message>
    <message>
      <source>The search reached {cell} by a best route, and counted {count}.</source>
      <translation>搜索沿最优路线到达了 {cell}，计数为 {count}。</translation>
    </message>
    <message>
      <source>The search reached {cell} by a best route, and line {line} stored {count} in {element}.</source>
      <translation>搜索沿最优路线到达了 {cell}，第 {line} 行把 {count} 存入了 {element}。</translation>
    </message>
    <message>
      <source>The search starts afresh from {cell} {count} times.</source>
      <translation>搜索从 {cell} 重新开始了 {count} 次。</translation>
    </message>
    <message>
      <source>The search stopped at {cell}, which is not the goal: {outcome}.</source>
      <translation>搜索在 {cell} 就停止了，但这里不是终点：{outcome}。</translation>
    </message>
    <message>
      <source>The search took the goal, {cell}, and went on: {outcome}.</source>
      <translation>搜索取出了终点 {cell}，却没有停下：{outcome}。</translation>
    </message>
    <message>
      <source>The search, by depth</source>
      <translation>搜索（逐层）</translation>
    </message>
    <message>
      <source>The search, by move</source>
      <translation>搜索（逐个走法）</translation>
    </message>
    <message>
      <source>The search, by state</source>
      <translation>搜索（逐个状态）</translation>
    </message>
    <message>
      <source>The shorter of two</source>
      <translation>两条路中较短的</translation>
    </message>
    <message>
      <source>The source is not in UTF-8. It was converted, as pasting it would do.</source>
      <translation>源文件不是 UTF-8 编码，已像粘贴时那样转换。</translation>
    </message>
    <message>
      <source>The spaces between cells are missing; took each character for a cell.</source>
      <translation>格子之间缺少空格，已把每个字符当作一格。</translation>
    </message>
    <message>
      <source>The start and the goal are never on: {tiles}</source>
      <translation>起点和终点不会位于：{tiles}</translation>
    </message>
    <message>
      <source>The start is not on the goal.</source>
      <translation>起点与终点不重合。</translation>
    </message>
    <message>
      <source>The start is on the goal</source>
      <translation>起点与终点重合</translation>
    </message>
    <message>
      <source>The start, {cell}, is already where a best route ends, but after line {line} took it the answer was {answer}. Test the start itself first.</source>
      <translation>起点 {cell} 本身就是最优路线的终点，但第 {line} 行取出它之后，答案却是 {answer}。请先特判起点。</translation>
    </message>
    <message>
      <source>The start, {cell}, is blocked, but line {line} queued it.</source>
      <translation>起点 {cell} 是障碍，但第 {line} 行仍让它入队了。</translation>
    </message>
    <message>
      <source>The statement has characters that Kattis's fonts may lack.</source>
      <translation>题面中有 Kattis 的字体可能缺少的字符。</translation>
    </message>
    <message>
      <source>The statement is a draft: read it before anyone else does.</source>
      <translation>题面是草稿，发布前请先通读。</translation>
    </message>
    <message>
      <source>The step that loses a state that a best route needs</source>
      <translation>丢掉最优路线所需状态的那一步</translation>
    </message>
    <message>
      <source>The tests take {size:,.1f} MB, and {judge} allows {cap}.</source>
      <translation>测试数据共 {size:,.1f} MB，而 {judge} 最多允许 {cap} MB。</translation>
    </message>
    <message>
      <source>The time limits of all tests add up to {seconds:g} s, and Hydro allows {cap}.</source>
      <translation>各测试点的时限合计 {seconds:g} 秒，而 Hydro 最多允许 {cap} 秒。</translation>
    </message>
    <message>
      <source>The two programs differ on this maze.</source>
      <translation>两个程序在这个迷宫上结果不同。</translation>
    </message>
    <message>
      <source>The usual fix: {fix}.</source>
      <translation>通常的改法：{fix}。</translation>
    </message>
    <message>
      <source>The zip takes {size:,.1f} MB, and Luogu allows {cap}.</source>
      <translation>压缩包有 {size:,.1f} MB，而洛谷最多允许 {cap} MB。</translation>
    </message>
    <message>
      <source>The {end} is on the {tile}, where the judge never puts it</source>
      <translation>{end}位于{tile}上，评测数据不会这样</translation>
    </message>
    <message>
      <source>The {hazard} may not enter {cell}, but line {line} had let it in.</source>
      <translation>{hazard}进不了 {cell}，第 {line} 行却让它进去了。</translation>
    </message>
    <message>
      <source>The {hazard} never gets there, but line {line} had marked it.</source>
      <translation>{hazard}永远到不了那里，第 {line} 行却标记了这一格。</translation>
    </message>
    <message>
      <source>The {hazard} takes {duration} to get there, but line {line} had marked it already.</source>
      <translation>{hazard}要 {duration} 才到那里，第 {line} 行却已经标记了这一格。</translation>
    </message>
    <message>
      <source>The {hazard} takes {duration} to get there, but line {line} stored {value}.</source>
      <translation>{hazard}要 {duration} 到那里，第 {line} 行存的却是 {value}。</translation>
    </message>
    <message>
      <source>The {tile} appears once; the judge gives at least {least}</source>
      <translation>{tile}只出现了一次，而评测数据中至少有 {least} 个</translation>
    </message>
    <message>
      <source>The {tile} appears {count:,} times; the judge allows {most}</source>
      <translation>{tile}出现了 {count:,} 次，而评测数据最多 {most} 次</translation>
    </message>
    <message>
      <source>The {tile} appears {count:,} times; the judge gives at least {least}</source>
      <translation>{tile}出现了 {count:,} 次，而评测数据至少 {least} 次</translation>
    </message>
    <message>
      <source>There and back</source>
      <translation>切过去再切回来</translation>
    </message>
    <message>
      <source>There are at most {count} cases.</source>
      <translation>数据不超过 {count} 组。</translation>
    </message>
    <message>
      <source>There are several best routes; the judge promises just one</source>
      <translation>有多条最优路线，而评测数据保证只有一条</translation>
    </message>
    <message>
      <source>There are {count:,} cases; the judge gives at most {most}</source>
      <translation>共有 {count:,} 个用例，而评测数据最多 {most} 个</translation>
    </message>
    <message>
      <source>There are {count:,} files, and Hydro allows {cap}.</source>
      <translation>共有 {count:,} 个文件，而 Hydro 最多允许 {cap} 个。</translation>
    </message>
    <message>
      <source>There are {count} floors.</source>
      <translation>共有 {count} 层。</translation>
    </message>
    <message>
      <source>There is a route.</source>
      <translation>存在路线。</translation>
    </message>
    <message>
      <source>There is a wall all round</source>
      <translation>四周都是墙</translation>
    </message>
    <message>
      <source>There is a wall all round, but for {tiles}</source>
      <translation>四周都是墙，{tiles} 除外</translation>
    </message>
    <message>
      <source>There is an empty line between cases.</source>
      <translation>两组数据之间有一个空行。</translation>
    </message>
    <message>
      <source>There is just one best route.</source>
      <translation>最优路线只有一条。</translation>
    </message>
    <message>
      <source>There is no goal</source>
      <translation>没有终点</translation>
    </message>
    <message>
      <source>There is no header; read one grid.</source>
      <translation>没有首行，已按单个网格读入。</translation>
    </message>
    <message>
      <source>There is no route to replay. Search shows how far the walker gets.</source>
      <translation>没有路线可以回放。“搜索”能显示最远走到哪里。</translation>
    </message>
    <message>
      <source>There is no route, and the judge defines no output for that; we print {output}</source>
      <translation>无解，而题目没有规定此时的输出；我们输出 {output}</translation>
    </message>
    <message>
      <source>There is no route.</source>
      <translation>不存在路线。</translation>
    </message>
    <message>
      <source>There is no start</source>
      <translation>没有起点</translation>
    </message>
    <message>
      <source>There is no {name}; put it in a corner.</source>
      <translation>没有 {name}；已放在角上。</translation>
    </message>
    <message>
      <source>There is no {name}; set it to {value}.</source>
      <translation>没有 {name}；已设为 {value}。</translation>
    </message>
    <message>
      <source>There is no {tile}</source>
      <translation>没有{tile}</translation>
    </message>
    <message>
      <source>These are guesses. Add what the statement has and the samples lack: a-j is ten letters. An empty row is left out.</source>
      <translation>以下是猜测。请补上题面有而样例没有的字符：a-j 表示十个字母。空行会被忽略。</translation>
    </message>
    <message>
      <source>These are guesses. Give the least and the most, as in 1..100.</source>
      <translation>以下只是猜测。请填写最小值和最大值，如 1..100。</translation>
    </message>
    <message>
      <source>These are only on the border: {tiles}</source>
      <translation>这些只出现在边界上：{tiles}</translation>
    </message>
    <message>
      <source>These are run, and filed by their verdicts: {names}</source>
      <translation>将运行这些程序，并按评测结果归类：{names}</translation>
    </message>
    <message>
      <source>These cannot stay where they were in {problem}: {ends}.</source>
      <translation>在{problem}中，这些无法留在原处：{ends}。</translation>
    </message>
    <message>
      <source>These have no counterpart in {problem} and become floor: {tiles}.</source>
      <translation>以下图块在“{problem}”中没有对应物，转换后为空地：{tiles}。</translation>
    </message>
    <message>
      <source>They part here, at a cost of {cost:,}: only the right search {move}.</source>
      <translation>分歧在此，代价为 {cost:,}：只有正确的搜索{move}。</translation>
    </message>
    <message>
      <source>They part here, at a cost of {cost:,}: the mistaken search {move}, against the rules.</source>
      <translation>分歧在此，代价为 {cost:,}：错误的搜索{move}，违反了规则。</translation>
    </message>
    <message>
      <source>Thing to collect</source>
      <translation>要收集的物品</translation>
    </message>
    <message>
      <source>This document keeps the rules that it was saved with. Your list of problems has another version: pick that to use it.</source>
      <translation>此文档保留着保存时的规则。你的题目列表里有另一个版本：选中它即可改用。</translation>
    </message>
    <message>
      <source>This fits several problems. Which is it?</source>
      <translation>输入符合多道题目。是哪一道？</translation>
    </message>
    <message>
      <source>This folder holds a test set: {names}. Replace all of it?</source>
      <translation>此文件夹中已有测试数据：{names}。要全部替换吗？</translation>
    </message>
    <message>
      <source>This format needs a right solution, as source code, and the package has none.</source>
      <translation>此格式需要一个正确程序的源代码，而题目包中没有。</translation>
    </message>
    <message>
      <source>This is a new document. {name} is unchanged.</source>
      <translation>这是一个新文档，{name} 没有改动。</translation>
    </message>
    <message>
      <source>This is the last case on its own. The test failed only after earlier cases.</source>
      <translation>这里只单独运行了最后一组数据。测试是接在前面几组之后才出错的。</translation>
    </message>
    <message>
      <source>This maze breaks your program.</source>
      <translation>这个迷宫会让你的程序出错。</translation>
    </message>
    <message>
      <source>This maze broke an earlier version of your program.</source>
      <translation>修改前的程序在这个迷宫上出错。</translation>
    </message>
    <message>
      <source>This maze catches the mistake: it prints {output}</source>
      <translation>此迷宫能卡住这种错误：它输出 {output}</translation>
    </message>
    <message>
      <source>This maze exposes it because {why}.</source>
      <translation>在这个迷宫上出错的原因：{why}。</translation>
    </message>
    <message>
      <source>This maze exposes only the two together.</source>
      <translation>这个迷宫只在两个错误同时存在时才暴露问题。</translation>
    </message>
    <message>
      <source>This maze is too heavy to solve live. Press Solve.</source>
      <translation>这个迷宫太大，无法实时求解。请点击“求解”。</translation>
    </message>
    <message>
      <source>This problem has no rules to hold a search against.</source>
      <translation>这道题没有规则，无法对照检查搜索过程。</translation>
    </message>
    <message>
      <source>This problem has one case a file, so only this case was copied.</source>
      <translation>这道题每个文件只有一个用例，因此只复制了当前用例。</translation>
    </message>
    <message>
      <source>This program could not be built for watching.</source>
      <translation>无法为观察而编译这个程序。</translation>
    </message>
    <message>
      <source>This search is of older code or settings, so no line is lit.</source>
      <translation>这次搜索来自旧的代码或设置，因此不高亮代码行。</translation>
    </message>
    <message>
      <source>This verdict is on older code or settings. Run the tests again.</source>
      <translation>代码或设置已改动，这是之前的结果。请重新运行测试。</translation>
    </message>
    <message>
      <source>This would agree. Is it what the statement says?</source>
      <translation>这样改就与样例一致。题面是这个意思吗？</translation>
    </message>
    <message>
      <source>Those are the judge's smallest and largest sizes.</source>
      <translation>测过的尺寸已覆盖题目允许的最小和最大尺寸。</translation>
    </message>
    <message>
      <source>Three keys in order</source>
      <translation>按顺序拿三把钥匙</translation>
    </message>
    <message>
      <source>Three keys, no exit</source>
      <translation>三把钥匙，没有出口</translation>
    </message>
    <message>
      <source>Three teleports</source>
      <translation>三次传送</translation>
    </message>
    <message>
      <source>Through the cracks</source>
      <translation>从缝隙中穿过</translation>
    </message>
    <message>
      <source>Through the doorway</source>
      <translation>推过门口</translation>
    </message>
    <message>
      <source>Through three floors</source>
      <translation>穿过三层</translation>
    </message>
    <message>
      <source>Tiles</source>
      <translation>图块</translation>
    </message>
    <message>
      <source>Tiles and size</source>
      <translation>图块与大小</translation>
    </message>
    <message>
      <source>Tilt by tilt</source>
      <translation>一次次倾斜</translation>
    </message>
    <message>
      <source>Time for one case, in seconds</source>
      <translation>单个用例的时限（秒）</translation>
    </message>
    <message>
      <source>Time limit exceeded</source>
      <translation>时间超限</translation>
    </message>
    <message>
      <source>Time limit: {seconds:g} s, {why}. Memory limit: {megabytes:,} MB.</source>
      <translation>时间限制：{seconds:g} 秒（{why}）。内存限制：{megabytes:,} MB。</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>To a cell that shares a side or a corner.</source>
      <translation>走到有公共边或公共角的格子。</translation>
    </message>
    <message>
      <source>To a cell that shares a side, or one floor up or down.</source>
      <translation>走到有公共边的格子，或上下一层。</translation>
    </message>
    <message>
      <source>To a cell that shares a side.</source>
      <translation>走到有公共边的格子。</translation>
    </message>
    <message>
      <source>To any other cell with the same character.</source>
      <translation>走到字符相同的任意其他格子。</translation>
    </message>
    <message>
      <source>To draw again, press Esc or pick a tile.</source>
      <translation>按 Esc 或选一种图块即可继续绘制。</translation>
    </message>
    <message>
      <source>To the four sides</source>
      <translation>上下左右</translation>
    </message>
    <message>
      <source>To the four sides, and between floors</source>
      <translation>上下左右，以及上下层</translation>
    </message>
    <message>
      <source>To the sides, or warping within {n} x {n} cells</source>
      <translation>走上下左右，或在 {n} x {n} 范围内传送</translation>
    </message>
    <message>
      <source>To the sides, with a few knight's leaps</source>
      <translation>上下左右，另可跳几次日字</translation>
    </message>
    <message>
      <source>Too large to show.</source>
      <translation>太大，无法显示。</translation>
    </message>
    <message>
      <source>Too large to show. Export it instead.</source>
      <translation>太大，无法显示。请改用导出。</translation>
    </message>
    <message>
      <source>Too thick to warp</source>
      <translation>墙太厚，传不过去</translation>
    </message>
    <message>
      <source>Tools</source>
      <translation>工具</translation>
    </message>
    <message>
      <source>Top</source>
      <translation>上</translation>
    </message>
    <message>
      <source>Top left</source>
      <translation>左上</translation>
    </message>
    <message>
      <source>Top right</source>
      <translation>右上</translation>
    </message>
    <message>
      <source>Trapped</source>
      <translation>无路可走</translation>
    </message>
    <message>
      <source>Turn</source>
      <translation>旋转</translation>
    </message>
    <message>
      <source>Turn anticlockwise</source>
      <translation>逆时针旋转</translation>
    </message>
    <message>
      <source>Turn clockwise</source>
      <translation>顺时针旋转</translation>
    </message>
    <message>
      <source>Turning stair, horizontal</source>
      <translation>旋转楼梯，横向</translation>
    </message>
    <message>
      <source>Turning stair, vertical</source>
      <translation>旋转楼梯，纵向</translation>
    </message>
    <message>
      <source>Two breaks, well spent</source>
      <translation>两次破墙，用在刀刃上</translation>
    </message>
    <message>
      <source>Two cells a kick</source>
      <translation>一脚踢两格</translation>
    </message>
    <message>
      <source>Two doors, one key</source>
      <translation>两扇门，一把钥匙</translation>
    </message>
    <message>
      <source>Two leaps, two walls</source>
      <translation>两次跳跃，两道墙</translation>
    </message>
    <message>
      <source>Two walls thick</source>
      <translation>两层厚的墙</translation>
    </message>
    <message>
      <source>Two ways down</source>
      <translation>两条下去的路</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>键入</translation>
    </message>
    <message>
      <source>Type a tile's character, or press Esc.</source>
      <translation>请按图块的字符，或按 Esc 取消。</translation>
    </message>
    <message>
      <source>Undo brings everything back.</source>
      <translation>撤销即可全部恢复。</translation>
    </message>
    <message>
      <source>Uniformly random</source>
      <translation>均匀随机</translation>
    </message>
    <message>
      <source>Unsaved work in {path} could not be put back: {cause}</source>
      <translation>无法恢复 {path} 中未保存的内容：{cause}</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>Up (north)</source>
      <translation>上（北）</translation>
    </message>
    <message>
      <source>Up to {count} such steps in a line are one move.</source>
      <translation>沿直线连走至多 {count} 步算一次移动。</translation>
    </message>
    <message>
      <source>Use the tool; drag it</source>
      <translation>使用工具；拖动</translation>
    </message>
    <message>
      <source>Very large</source>
      <translation>特大</translation>
    </message>
    <message>
      <source>Very large {name}</source>
      <translation>很大的 {name}</translation>
    </message>
    <message>
      <source>Wait; switch</source>
      <translation>等待；切换</translation>
    </message>
    <message>
      <source>Walk over it</source>
      <translation>直接走过去</translation>
    </message>
    <message>
      <source>Walk past the stone</source>
      <translation>路过时光石</translation>
    </message>
    <message>
      <source>Walk round the switch</source>
      <translation>绕开开关</translation>
    </message>
    <message>
      <source>Walk; change floor</source>
      <translation>行走；换层</translation>
    </message>
    <message>
      <source>Wall</source>
      <translation>墙</translation>
    </message>
    <message>
      <source>Walled off</source>
      <translation>被墙隔开</translation>
    </message>
    <message>
      <source>Walls that may be broken</source>
      <translation>可打破的墙数</translation>
    </message>
    <message>
      <source>Warning: its answers were right, but {flaw}. It may fail elsewhere.</source>
      <translation>警告：它的答案都对，但{flaw}。换个环境可能出错。</translation>
    </message>
    <message>
      <source>Warning: that is more than the judge allows C++ ({limits}), though its data and its computer are not ours.</source>
      <translation>警告：这超过了评测机对 C++ 的限制（{limits}），不过它的数据和机器与这里不同。</translation>
    </message>
    <message>
      <source>Warning: the reference fails sample {number}.</source>
      <translation>警告：参考程序没有通过样例 {number}。</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>警告</translation>
    </message>
    <message>
      <source>Watch again (F7)</source>
      <translation>重新观察 (F7)</translation>
    </message>
    <message>
      <source>Watch my program</source>
      <translation>观察我的程序</translation>
    </message>
    <message>
      <source>Watch my program (F7)</source>
      <translation>观察我的程序 (F7)</translation>
    </message>
    <message>
      <source>Watched</source>
      <translation>观察用的迷宫</translation>
    </message>
    <message>
      <source>Watched on a maze of {size}: {cause}</source>
      <translation>在 {size} 的迷宫上跟踪发现：{cause}</translation>
    </message>
    <message>
      <source>Watching its search…</source>
      <translation>正在跟踪它的搜索…</translation>
    </message>
    <message>
      <source>What a step is</source>
      <translation>每一步的大小</translation>
    </message>
    <message>
      <source>What are the other numbers?</source>
      <translation>其余的数是什么？</translation>
    </message>
    <message>
      <source>What is the answer for each maze?</source>
      <translation>每个迷宫的答案是什么？</translation>
    </message>
    <message>
      <source>What it is</source>
      <translation>含义</translation>
    </message>
    <message>
      <source>What the mistake prints here depends on the order of the moves.</source>
      <translation>错误的写法在这里输出什么，取决于尝试移动的顺序。</translation>
    </message>
    <message>
      <source>What {name} is meant to be</source>
      <translation>{name} 的预期结果</translation>
    </message>
    <message>
      <source>When it was taken, {outcome}.</source>
      <translation>它出队时，{outcome}。</translation>
    </message>
    <message>
      <source>Where the input says</source>
      <translation>输入给出的位置</translation>
    </message>
    <message>
      <source>Where the walls are thin</source>
      <translation>专挑墙薄的地方</translation>
    </message>
    <message>
      <source>Which &amp;mistakes do these cases miss?</source>
      <translation>这些用例卡不住哪些错误？(&amp;M)</translation>
    </message>
    <message>
      <source>Which search to show</source>
      <translation>显示哪种搜索</translation>
    </message>
    <message>
      <source>Which shop?</source>
      <translation>去哪家店？</translation>
    </message>
    <message>
      <source>Whichever way is best</source>
      <translation>任意，取最优</translation>
    </message>
    <message>
      <source>Winding corridors</source>
      <translation>蜿蜒的走廊</translation>
    </message>
    <message>
      <source>With a route</source>
      <translation>有路线时</translation>
    </message>
    <message>
      <source>With each unit of cost it spreads to the cells that share a side with it, except walls. You must get to a cell before it.</source>
      <translation>你每花费 1 的代价，它就蔓延到有公共边的相邻格子（墙除外）。你必须比它先到达格子。</translation>
    </message>
    <message>
      <source>With every key</source>
      <translation>拿到所有钥匙</translation>
    </message>
    <message>
      <source>With every move:</source>
      <translation>每次移动时：</translation>
    </message>
    <message>
      <source>With no route</source>
      <translation>没有路线时</translation>
    </message>
    <message>
      <source>With no route: {text}</source>
      <translation>没有路线时：{text}</translation>
    </message>
    <message>
      <source>With the box in its place</source>
      <translation>箱子到达目标位置</translation>
    </message>
    <message>
      <source>With the mistake, the move does not change the state.</source>
      <translation>按错误的写法，这一步没有更新状态。</translation>
    </message>
    <message>
      <source>With the mistake, the move ends on {cell}.</source>
      <translation>按错误的写法，这一步走到了 {cell}。</translation>
    </message>
    <message>
      <source>With the mistake, the move ends {mode}.</source>
      <translation>按错误的写法，这一步得到的却是另一个状态（{mode}）。</translation>
    </message>
    <message>
      <source>With the mistake, the move gets there at distance {cost}.</source>
      <translation>按错误的写法，这一步到达时的距离是 {cost}。</translation>
    </message>
    <message>
      <source>With the moves tried in this order the mistake does no harm. In another order it prints {output}</source>
      <translation>按这个顺序尝试走法时，此错误没有影响；换一种顺序则会输出 {output}</translation>
    </message>
    <message>
      <source>With this mistake the search fails: {cause}</source>
      <translation>带着这个错误，搜索无法进行：{cause}</translation>
    </message>
    <message>
      <source>Worth the wait</source>
      <translation>值得一等</translation>
    </message>
    <message>
      <source>Would agree too: {change}</source>
      <translation>这样也能通过：{change}</translation>
    </message>
    <message>
      <source>Write a note</source>
      <translation>写备注</translation>
    </message>
    <message>
      <source>Wrong answer</source>
      <translation>答案错误</translation>
    </message>
    <message>
      <source>Wrote one case a file: {first} to {last}.</source>
      <translation>每个用例各写入一个文件：{first} 至 {last}。</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>You are given a grid. (Say here what is to be found.)</source>
      <translation>给定一个网格。（请在此说明要求什么。）</translation>
    </message>
    <message>
      <source>You are in a maze on a grid. Find the least cost of getting from {start} to {goal}.</source>
      <translation>你在一个网格迷宫中。求从{start}到{goal}的最小代价。</translation>
    </message>
    <message>
      <source>You can rely on this:</source>
      <translation>数据保证：</translation>
    </message>
    <message>
      <source>Your edits were kept. File &gt; Open examples has this problem's own mazes.</source>
      <translation>已保留你的修改。本题自己的迷宫在“文件 &gt; 打开示例”中。</translation>
    </message>
    <message>
      <source>Your first change makes this a problem of your own.</source>
      <translation>一经修改，它就成为你自己的题目。</translation>
    </message>
    <message>
      <source>Your program now passes this maze.</source>
      <translation>你的程序现在能通过这个迷宫了。</translation>
    </message>
    <message>
      <source>Your program was watched on this smaller maze.</source>
      <translation>你的程序是在这个较小的迷宫上被观察的。</translation>
    </message>
    <message>
      <source>Your program's search</source>
      <translation>你的程序的搜索</translation>
    </message>
    <message>
      <source>Zero on the exit</source>
      <translation>到出口时恰好归零</translation>
    </message>
    <message>
      <source>Zoom &amp;in</source>
      <translation>放大(&amp;I)</translation>
    </message>
    <message>
      <source>Zoom &amp;out</source>
      <translation>缩小(&amp;O)</translation>
    </message>
    <message>
      <source>`{test}` was false (line {line})</source>
      <translation>`{test}` 为假（第 {line} 行）</translation>
    </message>
    <message>
      <source>`{test}` was true (line {line})</source>
      <translation>`{test}` 为真（第 {line} 行）</translation>
    </message>
    <message>
      <source>a DLL that it needs is missing, or is of another compiler. Give its source instead, or link it with -static</source>
      <translation>它需要的某个 DLL 缺失，或来自别的编译器。请改用源代码，或用 -static 链接</translation>
    </message>
    <message>
      <source>a blocked start is not checked</source>
      <translation>没有检查起点是否被堵住</translation>
    </message>
    <message>
      <source>a brace has no partner</source>
      <translation>有一个花括号没有配对</translation>
    </message>
    <message>
      <source>a bracket is never closed. Was the sample pasted whole?</source>
      <translation>有方括号没有闭合。样例粘贴完整了吗？</translation>
    </message>
    <message>
      <source>a build command needs a run command too</source>
      <translation>有构建命令时也必须有运行命令</translation>
    </message>
    <message>
      <source>a case as the judge writes it</source>
      <translation>符合评测格式的用例</translation>
    </message>
    <message>
      <source>a cell</source>
      <translation>格子</translation>
    </message>
    <message>
      <source>a cell is given as {fields}, once each</source>
      <translation>格子要写成 {fields}，各一次</translation>
    </message>
    <message>
      <source>a cell is marked by a dear route before a cheaper one gets there</source>
      <translation>某个格子先被代价高的路线标记，代价低的路线随后才到</translation>
    </message>
    <message>
      <source>a cell is marked by a slow arrival before a quicker one gets there</source>
      <translation>某个格子先被较慢的到达标记，较快的随后才到</translation>
    </message>
    <message>
      <source>a cell is settled when it is pushed, though moves differ in cost</source>
      <translation>各步代价不同，格子却在入队时就被确定</translation>
    </message>
    <message>
      <source>a cell that no {tile} ever reaches counts as reached</source>
      <translation>{tile}永远到不了的格子被当成已经到达</translation>
    </message>
    <message>
      <source>a cell, such as "first('B')"</source>
      <translation>一个格子，例如 "first('B')"</translation>
    </message>
    <message>
      <source>a closing quotation mark is missing</source>
      <translation>缺少右引号</translation>
    </message>
    <message>
      <source>a comma is missing before this</source>
      <translation>此处之前缺少逗号</translation>
    </message>
    <message>
      <source>a comma or ]</source>
      <translation>逗号或 ]</translation>
    </message>
    <message>
      <source>a cost must be from 0 to {limit:,}</source>
      <translation>代价必须在 0 到 {limit:,} 之间</translation>
    </message>
    <message>
      <source>a cost of {count:,}</source>
      <translation>代价 {count:,}</translation>
    </message>
    <message>
      <source>a dear route to the goal is pushed before the cheapest one is</source>
      <translation>通往终点的高代价路线比最优路线先入队</translation>
    </message>
    <message>
      <source>a direction</source>
      <translation>方向</translation>
    </message>
    <message>
      <source>a direction has no quotes: {name}</source>
      <translation>方向不加引号：{name}</translation>
    </message>
    <message>
      <source>a document cannot hold comments</source>
      <translation>文档中不能有注释</translation>
    </message>
    <message>
      <source>a file holds at least one case</source>
      <translation>每个文件至少要有一个用例</translation>
    </message>
    <message>
      <source>a file holds at most {limit:,} cases</source>
      <translation>一个文件最多有 {limit:,} 个用例</translation>
    </message>
    <message>
      <source>a file holds at most {limit:,} cells</source>
      <translation>一个文件最多 {limit:,} 格</translation>
    </message>
    <message>
      <source>a file of that name is in the way</source>
      <translation>已有同名文件</translation>
    </message>
    <message>
      <source>a function ends without returning its value</source>
      <translation>有函数结束时没有返回值</translation>
    </message>
    <message>
      <source>a global has a name that the standard library took later; rename it</source>
      <translation>某个全局名字后来被标准库占用了，请改名</translation>
    </message>
    <message>
      <source>a guess, with no right solution to go by</source>
      <translation>没有正确程序可参照，仅为估计</translation>
    </message>
    <message>
      <source>a header is to follow the number of cases</source>
      <translation>用例数之后应当是尺寸行</translation>
    </message>
    <message>
      <source>a key is a letter, as its door is the same in capitals</source>
      <translation>钥匙必须是字母，因为它的门是对应的大写字母</translation>
    </message>
    <message>
      <source>a layout with no sizes has one case a file</source>
      <translation>不含尺寸的格式，每个文件只能有一个用例</translation>
    </message>
    <message>
      <source>a layout with no sizes has one floor</source>
      <translation>不给出尺寸的输入格式只能有一层</translation>
    </message>
    <message>
      <source>a line '{form}'</source>
      <translation>一行 '{form}'</translation>
    </message>
    <message>
      <source>a line is limited to {limit:,} characters</source>
      <translation>每行最多 {limit:,} 个字符</translation>
    </message>
    <message>
      <source>a line of '{map}' stops where it meets another</source>
      <translation>'{map}' 的两条线相遇时就停下了</translation>
    </message>
    <message>
      <source>a line with {{row}} and {{column}}</source>
      <translation>含有 {{row}} 和 {{column}} 的一行</translation>
    </message>
    <message>
      <source>a list of {count} texts</source>
      <translation>含 {count} 条文本的列表</translation>
    </message>
    <message>
      <source>a map</source>
      <translation>数值图</translation>
    </message>
    <message>
      <source>a map needs 'spreads_from' or 'each'</source>
      <translation>数值图需要 'spreads_from' 或 'each'</translation>
    </message>
    <message>
      <source>a maze has 1 to {floors:,} floors, and at most {cells:,} cells on them all</source>
      <translation>迷宫可有 1 到 {floors:,} 层，各层合计最多 {cells:,} 格</translation>
    </message>
    <message>
      <source>a maze has 1 to {limit:,} rows and columns, not {rows} x {columns}</source>
      <translation>迷宫的行列数为 1 到 {limit:,}，不能是 {rows} x {columns}</translation>
    </message>
    <message>
      <source>a maze with the longest route cannot be unsolvable</source>
      <translation>路线最长的迷宫不可能无解</translation>
    </message>
    <message>
      <source>a move</source>
      <translation>走法</translation>
    </message>
    <message>
      <source>a move has a name, and its own table: [moves.NAME]</source>
      <translation>走法要有名字和自己的表：[moves.名字]</translation>
    </message>
    <message>
      <source>a name, or a list such as [[0, 1], [-2, 0]], of numbers up to {most}</source>
      <translation>一个名字，或形如 [[0, 1], [-2, 0]] 的列表，数字不超过 {most}</translation>
    </message>
    <message>
      <source>a number</source>
      <translation>一个数</translation>
    </message>
    <message>
      <source>a number or a condition</source>
      <translation>数字或条件</translation>
    </message>
    <message>
      <source>a number overflows</source>
      <translation>有数值溢出</translation>
    </message>
    <message>
      <source>a number that no other tile has</source>
      <translation>其他图块没有用过的数</translation>
    </message>
    <message>
      <source>a package's name must end in .zip</source>
      <translation>题目包的文件名必须以 .zip 结尾</translation>
    </message>
    <message>
      <source>a picture's name must end in .png or .svg</source>
      <translation>图片的文件名必须以 .png 或 .svg 结尾</translation>
    </message>
    <message>
      <source>a plain queue, where steps differ in cost</source>
      <translation>每步代价不同，却用了普通队列</translation>
    </message>
    <message>
      <source>a problem file begins with the line: format = {known}</source>
      <translation>题目文件的第一行应为：format = {known}</translation>
    </message>
    <message>
      <source>a problem file is limited to {limit} KiB</source>
      <translation>题目文件不能超过 {limit} KiB</translation>
    </message>
    <message>
      <source>a problem file's name must end in .toml</source>
      <translation>题目文件的名称必须以 .toml 结尾</translation>
    </message>
    <message>
      <source>a quote has no partner in: {text}</source>
      <translation>引号没有配对：{text}</translation>
    </message>
    <message>
      <source>a range of tiles is written as "a-z", "A-Z" or "0-9"</source>
      <translation>图块的范围要写成 "a-z"、"A-Z" 或 "0-9"</translation>
    </message>
    <message>
      <source>a range, such as "2..20", "..12" or "1.."</source>
      <translation>一个范围，例如 "2..20"、"..12" 或 "1.."</translation>
    </message>
    <message>
      <source>a route can be spelt only with one kind of move, to the four sides</source>
      <translation>只有一种走法、且只向四个方向走时，才能写出路线</translation>
    </message>
    <message>
      <source>a route costs more than the limit of {limit:,}</source>
      <translation>路线的代价超过了上限 {limit:,}</translation>
    </message>
    <message>
      <source>a route has 'letters' or 'step', not both</source>
      <translation>路线只能用 'letters' 或 'step'，不能同时用</translation>
    </message>
    <message>
      <source>a row in [brackets]</source>
      <translation>用 [方括号] 括起的一行</translation>
    </message>
    <message>
      <source>a row in quotes</source>
      <translation>用引号括起的一行</translation>
    </message>
    <message>
      <source>a rule is nested more than {limit} deep</source>
      <translation>规则的嵌套超过了 {limit} 层</translation>
    </message>
    <message>
      <source>a sample input is needed</source>
      <translation>需要样例输入</translation>
    </message>
    <message>
      <source>a set</source>
      <translation>集合</translation>
    </message>
    <message>
      <source>a set is changed by '|= {{x}}', '-= {{x}}' or '= set()'</source>
      <translation>集合只能用 '|= {{x}}'、'-= {{x}}' 或 '= set()' 修改</translation>
    </message>
    <message>
      <source>a start on a wall is taken to mean no route</source>
      <translation>起点是墙就当成了无路可走</translation>
    </message>
    <message>
      <source>a start that is already the goal is missed</source>
      <translation>漏掉了起点就是终点的情况</translation>
    </message>
    <message>
      <source>a strong set needs --problem</source>
      <translation>生成强数据需要 --problem</translation>
    </message>
    <message>
      <source>a table in braces must stay on one line; or give it a [heading]</source>
      <translation>花括号里的表必须写在一行内；也可以给它一个 [标题行]</translation>
    </message>
    <message>
      <source>a table, begun by a line in [brackets]</source>
      <translation>一个表，以 [方括号] 行开头</translation>
    </message>
    <message>
      <source>a teleport may be passed by</source>
      <translation>传送点可以不传送而直接走过</translation>
    </message>
    <message>
      <source>a tile</source>
      <translation>图块</translation>
    </message>
    <message>
      <source>a tile is a visible ASCII character, not '{text}'</source>
      <translation>图块必须是可见的 ASCII 字符，不能是 '{text}'</translation>
    </message>
    <message>
      <source>a tile is one character; for several, use 'in'</source>
      <translation>一个图块只有一个字符；多个图块请用 'in'</translation>
    </message>
    <message>
      <source>a tile such as the {tile} is erased for every path, once one has reached it</source>
      <translation>一条路径到达{tile}这类图块后，就为所有路径把它抹掉了</translation>
    </message>
    <message>
      <source>a tile that sends the walker elsewhere is taken for floor</source>
      <translation>把会传送的图块当成了空地</translation>
    </message>
    <message>
      <source>a wall is in the way</source>
      <translation>前面是墙</translation>
    </message>
    <message>
      <source>a wall is never entered; for one that can be, use picture = "wall"</source>
      <translation>墙永远不能进入；如果可以进入，请改用 picture = "wall"</translation>
    </message>
    <message>
      <source>a whole grid</source>
      <translation>完整的网格</translation>
    </message>
    <message>
      <source>a whole grid or the end</source>
      <translation>完整的网格或输入结束</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>整数</translation>
    </message>
    <message>
      <source>a worksheet holds at most {limit} cases</source>
      <translation>一份练习卷最多 {limit} 个用例</translation>
    </message>
    <message>
      <source>add each step's own cost, and pop the cheapest first</source>
      <translation>累加每一步各自的代价，并先弹出代价最小的状态</translation>
    </message>
    <message>
      <source>add it with |, not with ^</source>
      <translation>用 | 加入，而不是 ^</translation>
    </message>
    <message>
      <source>add the cell's cost before testing for the goal</source>
      <translation>先加上格子的代价，再判断是否到达终点</translation>
    </message>
    <message>
      <source>again</source>
      <translation>再入队</translation>
    </message>
    <message>
      <source>an animation's name must end in .gif, .png or .svg</source>
      <translation>动画的文件名必须以 .gif、.png 或 .svg 结尾</translation>
    </message>
    <message>
      <source>an index is out of bounds</source>
      <translation>下标越界</translation>
    </message>
    <message>
      <source>and more</source>
      <translation>等等</translation>
    </message>
    <message>
      <source>and {count:,} more</source>
      <translation>另有 {count:,} 个</translation>
    </message>
    <message>
      <source>any number</source>
      <translation>任意多个</translation>
    </message>
    <message>
      <source>arriving at {moment} counts (&lt;= {bound})</source>
      <translation>恰在{moment}到达也算成功（&lt;= {bound}）</translation>
    </message>
    <message>
      <source>arriving at {moment} is too late (&lt; {bound})</source>
      <translation>恰在{moment}到达却算失败（&lt; {bound}）</translation>
    </message>
    <message>
      <source>as in the problem's file</source>
      <translation>与题目文件一致</translation>
    </message>
    <message>
      <source>at least 1</source>
      <translation>至少 1</translation>
    </message>
    <message>
      <source>at least one</source>
      <translation>至少一个</translation>
    </message>
    <message>
      <source>at least {amount}</source>
      <translation>至少 {amount}</translation>
    </message>
    <message>
      <source>at least {factor} times what the right solutions take</source>
      <translation>至少是正确程序用时的 {factor} 倍</translation>
    </message>
    <message>
      <source>at least {least}</source>
      <translation>至少 {least}</translation>
    </message>
    <message>
      <source>at line {line}, {what}</source>
      <translation>在第 {line} 行，{what}</translation>
    </message>
    <message>
      <source>at most one</source>
      <translation>至多一个</translation>
    </message>
    <message>
      <source>at most {limit:,} cases can be read from whole lines</source>
      <translation>写在一行里的用例最多只能读 {limit:,} 个</translation>
    </message>
    <message>
      <source>begin with the start's cost, not with 0</source>
      <translation>从起点的代价开始计算，而不是从 0</translation>
    </message>
    <message>
      <source>braces belong in 'route', around a value: {{cost}}</source>
      <translation>花括号只能用在 'route' 中，括住一个值：{{cost}}</translation>
    </message>
    <message>
      <source>brackets are nested more than {limit} deep</source>
      <translation>括号的嵌套超过了 {limit} 层</translation>
    </message>
    <message>
      <source>brackets go around a whole line of one cell: [start.row start.column]</source>
      <translation>方括号要括住一整行，且这一行只给出一个格子：[start.row start.column]</translation>
    </message>
    <message>
      <source>cannot open {name}: {cause}</source>
      <translation>无法打开 {name}：{cause}</translation>
    </message>
    <message>
      <source>cannot paste, as this problem has no counterpart of: {tiles}</source>
      <translation>无法粘贴，这道题没有以下图块：{tiles}</translation>
    </message>
    <message>
      <source>cannot paste: {cause}</source>
      <translation>无法粘贴：{cause}</translation>
    </message>
    <message>
      <source>cannot read '{text}' ({detail})</source>
      <translation>无法读懂 '{text}'（{detail}）</translation>
    </message>
    <message>
      <source>cannot read {path}</source>
      <translation>无法读取 {path}</translation>
    </message>
    <message>
      <source>cannot run {path}</source>
      <translation>无法运行 {path}</translation>
    </message>
    <message>
      <source>cannot write the output</source>
      <translation>无法写入输出</translation>
    </message>
    <message>
      <source>cannot write {path}</source>
      <translation>无法写入 {path}</translation>
    </message>
    <message>
      <source>cannot write {path}: the file is read-only</source>
      <translation>无法写入 {path}：该文件是只读的</translation>
    </message>
    <message>
      <source>case {number}: {cause}</source>
      <translation>用例 {number}：{cause}</translation>
    </message>
    <message>
      <source>cell {number}</source>
      <translation>第 {number} 格</translation>
    </message>
    <message>
      <source>check &lt; against &lt;= there</source>
      <translation>检查那里该用 &lt; 还是 &lt;=</translation>
    </message>
    <message>
      <source>check how it is at the start, and whether it changes before a move or after</source>
      <translation>检查它的初始值，以及它是在移动之前还是之后改变</translation>
    </message>
    <message>
      <source>check in the statement which tiles stop it</source>
      <translation>对照题面，看哪些图块能挡住它</translation>
    </message>
    <message>
      <source>check the table of directions, and the loop over it</source>
      <translation>检查方向表和遍历它的循环</translation>
    </message>
    <message>
      <source>check the test of the bounds: &gt; against &gt;=</source>
      <translation>检查边界判断：&gt; 还是 &gt;=</translation>
    </message>
    <message>
      <source>check what the statement counts, on its smallest example</source>
      <translation>用最小的样例核对题面到底数的是什么</translation>
    </message>
    <message>
      <source>check whether the step itself is counted twice</source>
      <translation>检查这一步本身是否被算了两次</translation>
    </message>
    <message>
      <source>check which coordinate the input gives first</source>
      <translation>检查输入先给的是哪个坐标</translation>
    </message>
    <message>
      <source>check which size the input gives first</source>
      <translation>检查输入先给的是行数还是列数</translation>
    </message>
    <message>
      <source>click a dot or use the arrow keys, and arrive before {moment}</source>
      <translation>点击圆点或使用方向键，在{moment}之前到达</translation>
    </message>
    <message>
      <source>click a dot, or use the arrow keys</source>
      <translation>点击圆点，或使用方向键</translation>
    </message>
    <message>
      <source>column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>columns</source>
      <translation>列数</translation>
    </message>
    <message>
      <source>compare the best route with the limit before printing it</source>
      <translation>输出前先把最优路线与时限比较</translation>
    </message>
    <message>
      <source>coordinates are taken to count from 0</source>
      <translation>把坐标当成了从 0 开始</translation>
    </message>
    <message>
      <source>cost {number}</source>
      <translation>代价 {number}</translation>
    </message>
    <message>
      <source>diagonal moves are never tried</source>
      <translation>从不尝试斜着走</translation>
    </message>
    <message>
      <source>distance</source>
      <translation>距离</translation>
    </message>
    <message>
      <source>distance {distance}</source>
      <translation>距离 {distance}</translation>
    </message>
    <message>
      <source>door '{door}' needs a key '{key}' among the tiles</source>
      <translation>门 '{door}' 需要图块中有钥匙 '{key}'</translation>
    </message>
    <message>
      <source>down</source>
      <translation>下</translation>
    </message>
    <message>
      <source>down and left</source>
      <translation>左下</translation>
    </message>
    <message>
      <source>down and right</source>
      <translation>右下</translation>
    </message>
    <message>
      <source>down-left</source>
      <translation>左下</translation>
    </message>
    <message>
      <source>down-right</source>
      <translation>右下</translation>
    </message>
    <message>
      <source>each character is one tile, and '{text}' is given twice</source>
      <translation>每个字符是一个图块，而 '{text}' 出现了两次</translation>
    </message>
    <message>
      <source>edge</source>
      <translation>边界</translation>
    </message>
    <message>
      <source>en</source>
      <translation>zh</translation>
    </message>
    <message>
      <source>end of input</source>
      <translation>输入结束</translation>
    </message>
    <message>
      <source>every best route crosses a cell that the hazard cannot get to</source>
      <translation>每条最优路线都经过危险到不了的格子</translation>
    </message>
    <message>
      <source>every best route crosses the goal before it is ready to end</source>
      <translation>每条最优路线都要在满足结束条件之前经过终点</translation>
    </message>
    <message>
      <source>every best route goes back over the start</source>
      <translation>每条最优路线都要再次经过起点</translation>
    </message>
    <message>
      <source>every best route needs a move that the program never makes</source>
      <translation>每条最优路线都需要一种程序从不尝试的走法</translation>
    </message>
    <message>
      <source>every move costs 1</source>
      <translation>每一步的代价都算作 1</translation>
    </message>
    <message>
      <source>exactly one</source>
      <translation>恰好一个</translation>
    </message>
    <message>
      <source>exactly two</source>
      <translation>恰好两个</translation>
    </message>
    <message>
      <source>exactly {count}</source>
      <translation>恰好 {count}</translation>
    </message>
    <message>
      <source>expected a header '{form}' with at least one row and column, found '{found}'</source>
      <translation>应为尺寸行“{form}”（至少一行一列），实际是“{found}”</translation>
    </message>
    <message>
      <source>expected a header before this row of a maze: '{found}'</source>
      <translation>这行迷宫之前应有尺寸行：“{found}”</translation>
    </message>
    <message>
      <source>expected a maze, found nothing</source>
      <translation>应为迷宫，实际没有内容</translation>
    </message>
    <message>
      <source>expected a row of {expected} cells, found {found}: '{row}'</source>
      <translation>每行应有 {expected} 格，实际有 {found} 格：“{row}”</translation>
    </message>
    <message>
      <source>expected a row, found an empty line; several mazes need headers</source>
      <translation>应为一行迷宫，实际是空行；多个迷宫需要各自的尺寸行</translation>
    </message>
    <message>
      <source>expected a row, found an empty line; several mazes need titles</source>
      <translation>此处应为一行格子，却是空行；多个迷宫之间需要标题</translation>
    </message>
    <message>
      <source>expected a whole number, or one of the input's as in 'k' or 'k + 1', found '{text}'</source>
      <translation>应为整数，或输入中的数（如 'k'、'k + 1'），实际是 '{text}'</translation>
    </message>
    <message>
      <source>expected no more rows than the header gives, found '{found}'</source>
      <translation>行数不应多于尺寸行所给的，却还有“{found}”</translation>
    </message>
    <message>
      <source>expected one expression</source>
      <translation>应为一个表达式</translation>
    </message>
    <message>
      <source>expected one of {alphabet} in column {column}, found '{found}'</source>
      <translation>第 {column} 列应为 {alphabet} 之一，实际是“{found}”</translation>
    </message>
    <message>
      <source>expected the {expected} cases that this line counts, found another on line {line}</source>
      <translation>此行给出的用例数为 {expected}，但第 {line} 行还有一个用例</translation>
    </message>
    <message>
      <source>expected the {expected} cases that this line counts, found {found}</source>
      <translation>此行给出的用例数为 {expected}，实际有 {found} 个</translation>
    </message>
    <message>
      <source>expected {what}, found '{found}'</source>
      <translation>应为{what}，实际是 '{found}'</translation>
    </message>
    <message>
      <source>expected {what}, found the end of the input</source>
      <translation>应为{what}，但输入已经结束</translation>
    </message>
    <message>
      <source>expected {what}, found the end of the line</source>
      <translation>应为{what}，但这一行已经结束</translation>
    </message>
    <message>
      <source>field {number}</source>
      <translation>第 {number} 个字段</translation>
    </message>
    <message>
      <source>fill the hazard's times with infinity first, not with 0 or -1</source>
      <translation>先把危险的到达时间填成无穷大，而不是 0 或 -1</translation>
    </message>
    <message>
      <source>finish the rules that you began to change first</source>
      <translation>请先完成已开始修改的规则</translation>
    </message>
    <message>
      <source>first facing</source>
      <translation>初始朝向</translation>
    </message>
    <message>
      <source>first illegal step</source>
      <translation>第一个非法步</translation>
    </message>
    <message>
      <source>floor {floor}, {place}</source>
      <translation>第 {floor} 层，{place}</translation>
    </message>
    <message>
      <source>floors</source>
      <translation>层数</translation>
    </message>
    <message>
      <source>for each move from it:</source>
      <translation>对它的每种走法：</translation>
    </message>
    <message>
      <source>found only {found:,} different mazes of this kind at {rows} x {columns} that have just one best route; ask for fewer, or for another style or size</source>
      <translation>在 {rows} x {columns} 下只找到 {found:,} 个最优路线唯一的此类迷宫；请减少数量，或换一种风格或尺寸</translation>
    </message>
    <message>
      <source>found only {found:,} different mazes of this kind at {rows} x {columns}; ask for fewer or larger ones</source>
      <translation>在 {rows} x {columns} 下只找到 {found:,} 个不同的此类迷宫；请减少数量或加大尺寸</translation>
    </message>
    <message>
      <source>four letters, for up, down, left and right</source>
      <translation>四个字母，依次表示上、下、左、右</translation>
    </message>
    <message>
      <source>from 2 to {limit:,}</source>
      <translation>2 到 {limit:,} 之间的数</translation>
    </message>
    <message>
      <source>from {cell}, {move}</source>
      <translation>从 {cell} {move}</translation>
    </message>
    <message>
      <source>give up</source>
      <translation>放弃</translation>
    </message>
    <message>
      <source>give visited an index for each part of the state</source>
      <translation>状态的每个部分都要在访问标记中占一维</translation>
    </message>
    <message>
      <source>go down</source>
      <translation>向下走</translation>
    </message>
    <message>
      <source>go left</source>
      <translation>向左走</translation>
    </message>
    <message>
      <source>go right</source>
      <translation>向右走</translation>
    </message>
    <message>
      <source>go up</source>
      <translation>向上走</translation>
    </message>
    <message>
      <source>goal</source>
      <translation>终点</translation>
    </message>
    <message>
      <source>goes from {place} to {to}</source>
      <translation>从{place}走到{to}</translation>
    </message>
    <message>
      <source>grid</source>
      <translation>网格</translation>
    </message>
    <message>
      <source>had turned by then</source>
      <translation>经过时已转向</translation>
    </message>
    <message>
      <source>hint: {move} ({left} to go)</source>
      <translation>提示：{move}（还需 {left}）</translation>
    </message>
    <message>
      <source>how it got here</source>
      <translation>到这里的路线</translation>
    </message>
    <message>
      <source>how many</source>
      <translation>多少</translation>
    </message>
    <message>
      <source>if it is a goal: stop</source>
      <translation>若是终点：结束</translation>
    </message>
    <message>
      <source>if no shorter than before: skip</source>
      <translation>若不比之前更短：跳过</translation>
    </message>
    <message>
      <source>if refused: skip</source>
      <translation>若走不通：跳过</translation>
    </message>
    <message>
      <source>if seen before: skip</source>
      <translation>若已访问过：跳过</translation>
    </message>
    <message>
      <source>if taken before: skip</source>
      <translation>若已取出过：跳过</translation>
    </message>
    <message>
      <source>if the statement has more samples, give them all</source>
      <translation>如果题面还有其他样例，请全部给出</translation>
    </message>
    <message>
      <source>in case {number}, {cause}</source>
      <translation>第 {number} 组：{cause}</translation>
    </message>
    <message>
      <source>in state “{mode}”</source>
      <translation>{mode}</translation>
    </message>
    <message>
      <source>include the last letter in ranges and array sizes</source>
      <translation>范围和数组大小要包含最后一个字母</translation>
    </message>
    <message>
      <source>int() was given a tile that is no digit</source>
      <translation>传给 int() 的图块不是数字</translation>
    </message>
    <message>
      <source>it aborted, as by a failed assertion or an exception</source>
      <translation>程序中止，可能是断言失败或抛出了异常</translation>
    </message>
    <message>
      <source>it can be read</source>
      <translation>可以读入</translation>
    </message>
    <message>
      <source>it did not start: {cause}</source>
      <translation>程序没能启动：{cause}</translation>
    </message>
    <message>
      <source>it divided by zero</source>
      <translation>发生了除以零</translation>
    </message>
    <message>
      <source>it divides by zero</source>
      <translation>发生了除以零</translation>
    </message>
    <message>
      <source>it does not compile:
{details}</source>
      <translation>编译失败：
{details}</translation>
    </message>
    <message>
      <source>it does not compile: {advice}
{details}</source>
      <translation>无法编译：{advice}
{details}</translation>
    </message>
    <message>
      <source>it does something undefined, such as an index out of bounds or a missing return</source>
      <translation>有未定义行为，例如下标越界或缺少 return</translation>
    </message>
    <message>
      <source>it has no main method; it must read its input and print the answer, or be a class named Solution if the problem is LeetCode's</source>
      <translation>没有 main 方法；程序必须自己读入输入并输出答案，如果是 LeetCode 的题目，也可以写成名为 Solution 的类</translation>
    </message>
    <message>
      <source>it has no method that takes this problem's {count} argument(s)</source>
      <translation>没有哪个方法能接收本题的 {count} 个参数</translation>
    </message>
    <message>
      <source>it has {variable} the wrong way round</source>
      <translation>它把{variable}弄反了</translation>
    </message>
    <message>
      <source>it is a folder</source>
      <translation>这是一个文件夹</translation>
    </message>
    <message>
      <source>it is in LeetCode's form, but this problem's input is not one case of JSON; it must read its input and print the answer</source>
      <translation>这是力扣的核心代码模式，但本题的输入不是单组 JSON；程序需要自己读入并输出答案</translation>
    </message>
    <message>
      <source>it ran into no valid code, as after a missing return</source>
      <translation>执行到了无效的代码，可能是缺少 return</translation>
    </message>
    <message>
      <source>it returns when the goal is pushed, though moves differ in cost</source>
      <translation>各步代价不同，它却在终点入队时就返回</translation>
    </message>
    <message>
      <source>it takes from an empty container</source>
      <translation>从空容器中取元素</translation>
    </message>
    <message>
      <source>it takes rules to check a route; remove 'route' from [promises]</source>
      <translation>没有规则就无法检查路线；请从 [promises] 中删去 'route'</translation>
    </message>
    <message>
      <source>it used memory that is not its own, as by an index out of bounds</source>
      <translation>访问了不属于它的内存，可能是下标越界</translation>
    </message>
    <message>
      <source>it uses memory that is not its own</source>
      <translation>访问了不属于它的内存</translation>
    </message>
    <message>
      <source>it uses memory that was given back, as after pop()</source>
      <translation>使用了已释放的内存，例如 pop() 之后的引用</translation>
    </message>
    <message>
      <source>judge text is limited to {limit} MiB</source>
      <translation>评测文本不能超过 {limit} MiB</translation>
    </message>
    <message>
      <source>keep in the state which ones are paid for</source>
      <translation>在状态中记录哪些已经付过代价</translation>
    </message>
    <message>
      <source>left</source>
      <translation>左</translation>
    </message>
    <message>
      <source>level</source>
      <translation>层</translation>
    </message>
    <message>
      <source>like "cost &lt; t" or "cost &lt;= 10"</source>
      <translation>形如 "cost &lt; t" 或 "cost &lt;= 10"</translation>
    </message>
    <message>
      <source>line 1: the answer depends on {names}, which is missing; add the header '{header}'</source>
      <translation>第 1 行：答案取决于 {names}，但输入中没有；请加上首行 '{header}'</translation>
    </message>
    <message>
      <source>line 1: the answer depends on {names}, which is missing; give the whole input</source>
      <translation>第 1 行：答案取决于 {names}，但输入中没有；请给出完整的输入</translation>
    </message>
    <message>
      <source>line {line}</source>
      <translation>第 {line} 行</translation>
    </message>
    <message>
      <source>line {line} is neither numbers nor a row of a grid: '{text}'. If it belongs to the input, Mazesmith cannot describe that.</source>
      <translation>第 {line} 行既不是数字也不是网格的一行：“{text}”。如果它属于输入，Mazesmith 无法描述这种输入。</translation>
    </message>
    <message>
      <source>line {line} of the problem's file: {cause}</source>
      <translation>题目文件第 {line} 行：{cause}</translation>
    </message>
    <message>
      <source>line {line}: {cause}</source>
      <translation>第 {line} 行：{cause}</translation>
    </message>
    <message>
      <source>mark it, and push it at the back</source>
      <translation>标记它，放到队尾</translation>
    </message>
    <message>
      <source>mark the lines in an array of their own, not in the maze</source>
      <translation>把视线记在单独的数组里，不要写进迷宫</translation>
    </message>
    <message>
      <source>meant to be right</source>
      <translation>应当正确</translation>
    </message>
    <message>
      <source>meant to be too slow</source>
      <translation>应当超时</translation>
    </message>
    <message>
      <source>meant to be wrong</source>
      <translation>应当错误</translation>
    </message>
    <message>
      <source>minute {number}</source>
      <translation>第 {number} 分钟</translation>
    </message>
    <message>
      <source>moves are counted, not cells</source>
      <translation>数的是步数，而不是格子数</translation>
    </message>
    <message>
      <source>never write to the maze during the search; keep changes in the state</source>
      <translation>搜索时不要改写迷宫，把变化记在状态里</translation>
    </message>
    <message>
      <source>next floor</source>
      <translation>下一层</translation>
    </message>
    <message>
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <source>no maze could be made that keeps this problem's promises</source>
      <translation>无法生成符合这道题保证的迷宫</translation>
    </message>
    <message>
      <source>no move goes that way</source>
      <translation>没有这样的走法</translation>
    </message>
    <message>
      <source>no route</source>
      <translation>无解</translation>
    </message>
    <message>
      <source>no start</source>
      <translation>没有起点</translation>
    </message>
    <message>
      <source>no such file or folder</source>
      <translation>文件或文件夹不存在</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>none or two</source>
      <translation>没有或两个</translation>
    </message>
    <message>
      <source>none, or {count}</source>
      <translation>0 或{count}</translation>
    </message>
    <message>
      <source>not queued</source>
      <translation>未入队</translation>
    </message>
    <message>
      <source>nothing is the {end}: make a tile "{end}", or give '{end}' under [walker]</source>
      <translation>没有指定 {end}：请把某个图块设为 "{end}"，或在 [walker] 下给出 '{end}'</translation>
    </message>
    <message>
      <source>number of cases</source>
      <translation>用例数</translation>
    </message>
    <message>
      <source>number {name}</source>
      <translation>数 {name}</translation>
    </message>
    <message>
      <source>numbers go up to {limit:,}</source>
      <translation>数字最大为 {limit:,}</translation>
    </message>
    <message>
      <source>one direction of '{move}' is missing: {name}</source>
      <translation>“{move}”少了一个方向：{name}</translation>
    </message>
    <message>
      <source>one line</source>
      <translation>一行</translation>
    </message>
    <message>
      <source>one of {letters}</source>
      <translation>{letters} 之一</translation>
    </message>
    <message>
      <source>one route gets to that tile first, and another needs it unchanged</source>
      <translation>一条路线先到了那个图块，而另一条需要它保持原样</translation>
    </message>
    <message>
      <source>only Visual C++ has scanf_s and its kin; drop the _s</source>
      <translation>只有 Visual C++ 有 scanf_s 之类的函数，请去掉 _s</translation>
    </message>
    <message>
      <source>only a move with a direction has a reach</source>
      <translation>只有带方向的走法才能有 reach</translation>
    </message>
    <message>
      <source>only a plain wall stops a line of '{map}'</source>
      <translation>只有普通的墙才能挡住 '{map}' 的线</translation>
    </message>
    <message>
      <source>only the first {tile} counts</source>
      <translation>只考虑了第一个{tile}</translation>
    </message>
    <message>
      <source>only the last {tile} counts</source>
      <translation>只有最后一个{tile}起作用</translation>
    </message>
    <message>
      <source>only the letters of NESW, URDL or ^&gt;v&lt; are known as directions; for others, write: up if {name} == 0 else ...</source>
      <translation>只有 NESW、URDL 或 ^&gt;v&lt; 中的字母能直接当作方向；其他字母请写成：up if {name} == 0 else ...</translation>
    </message>
    <message>
      <source>outside the maze</source>
      <translation>迷宫之外</translation>
    </message>
    <message>
      <source>part of the path is not a folder</source>
      <translation>路径中有一部分不是文件夹</translation>
    </message>
    <message>
      <source>permission denied, or another program has it open</source>
      <translation>没有权限，或正被其他程序占用</translation>
    </message>
    <message>
      <source>press Enter to go there</source>
      <translation>按 Enter 走到那里</translation>
    </message>
    <message>
      <source>previous floor</source>
      <translation>上一层</translation>
    </message>
    <message>
      <source>print the row first</source>
      <translation>先输出行号</translation>
    </message>
    <message>
      <source>printed {printed}, expected {right}</source>
      <translation>输出 {printed}，应为 {right}</translation>
    </message>
    <message>
      <source>probably '{meant}' ({name}) was meant</source>
      <translation>可能是想写“{meant}”（{name}）</translation>
    </message>
    <message>
      <source>push a cell again when it is reached more cheaply; settle it only when popped</source>
      <translation>以更低代价到达时再次入队，出队时才确定最短距离</translation>
    </message>
    <message>
      <source>push it with its distance</source>
      <translation>连同距离一起入堆</translation>
    </message>
    <message>
      <source>push it, in front if it was free</source>
      <translation>入队；不花代价则放队首</translation>
    </message>
    <message>
      <source>push the start</source>
      <translation>起点入队</translation>
    </message>
    <message>
      <source>pushed</source>
      <translation>入队</translation>
    </message>
    <message>
      <source>pushed again</source>
      <translation>再次入队</translation>
    </message>
    <message>
      <source>pushed again, in front</source>
      <translation>再次入队（队首）</translation>
    </message>
    <message>
      <source>pushed in front</source>
      <translation>放入队首</translation>
    </message>
    <message>
      <source>put the name before the = in quotes, as in "#" = "wall"</source>
      <translation>请给 = 前面的名字加上引号，如 "#" = "wall"</translation>
    </message>
    <message>
      <source>put the text after the = in quotes, as in rows = "1..20"</source>
      <translation>请给 = 后面的文本加上引号，如 rows = "1..20"</translation>
    </message>
    <message>
      <source>queue all of them before the search begins</source>
      <translation>搜索开始前把它们全部入队</translation>
    </message>
    <message>
      <source>queue both choices: with that move, and without</source>
      <translation>用和不用这种走法，两种情况都要入队</translation>
    </message>
    <message>
      <source>queue every cell within reach</source>
      <translation>把范围内的每个格子都入队</translation>
    </message>
    <message>
      <source>queue the cell where the walker lands</source>
      <translation>把落脚的格子入队</translation>
    </message>
    <message>
      <source>queue the start once for each direction</source>
      <translation>起点按每个方向各入队一次</translation>
    </message>
    <message>
      <source>queue the wait as a move of its own, with the time in the state</source>
      <translation>把等待作为单独的走法入队，并把时间放进状态</translation>
    </message>
    <message>
      <source>queued</source>
      <translation>入队</translation>
    </message>
    <message>
      <source>quotes, brackets, spaces and signs must be the plain ones of an English keyboard</source>
      <translation>引号、括号、空格和符号必须是英文半角的</translation>
    </message>
    <message>
      <source>reach the goal</source>
      <translation>到达终点</translation>
    </message>
    <message>
      <source>reached</source>
      <translation>已到达</translation>
    </message>
    <message>
      <source>reaching the goal ends the walk, ready or not</source>
      <translation>不管条件是否满足，一到终点就结束</translation>
    </message>
    <message>
      <source>refused</source>
      <translation>走不通</translation>
    </message>
    <message>
      <source>remove the #include that only Windows has</source>
      <translation>请删去只有 Windows 才有的 #include</translation>
    </message>
    <message>
      <source>remove the AtCoder Library's #include, or add -I and its folder to the compiler options</source>
      <translation>请删去 AtCoder Library 的 #include，或在编译选项中加上 -I 和它所在的文件夹</translation>
    </message>
    <message>
      <source>remove the comma at the end of this list or case</source>
      <translation>请删去此列表或用例末尾多余的逗号</translation>
    </message>
    <message>
      <source>reset it on entering that tile</source>
      <translation>进入那个图块时将它重置</translation>
    </message>
    <message>
      <source>reverse the route after following the parents</source>
      <translation>沿父节点回溯之后把路线反转</translation>
    </message>
    <message>
      <source>right</source>
      <translation>右</translation>
    </message>
    <message>
      <source>row</source>
      <translation>行</translation>
    </message>
    <message>
      <source>row {down}, column {right}</source>
      <translation>行 {down}，列 {right}</translation>
    </message>
    <message>
      <source>row {number} of {rows}</source>
      <translation>第 {number} 行（共 {rows} 行）</translation>
    </message>
    <message>
      <source>row {number}: {cause}</source>
      <translation>迷宫第 {number} 行：{cause}</translation>
    </message>
    <message>
      <source>row {row}, column {column}</source>
      <translation>第 {row} 行第 {column} 列</translation>
    </message>
    <message>
      <source>rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>sample {number}: {cause}</source>
      <translation>样例 {number}：{cause}</translation>
    </message>
    <message>
      <source>samples are kept in the problem's file, and may have {limit:,} characters in all</source>
      <translation>样例保存在题目文件里，总共不能超过 {limit:,} 个字符</translation>
    </message>
    <message>
      <source>search in every direction; one pass over a table is too few</source>
      <translation>向所有方向搜索；只递推一遍是不够的</translation>
    </message>
    <message>
      <source>second {number}</source>
      <translation>第 {number} 秒</translation>
    </message>
    <message>
      <source>seen</source>
      <translation>已访问</translation>
    </message>
    <message>
      <source>seen before</source>
      <translation>已访问过</translation>
    </message>
    <message>
      <source>side</source>
      <translation>边长</translation>
    </message>
    <message>
      <source>start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>starts on {to}</source>
      <translation>从{to}出发</translation>
    </message>
    <message>
      <source>staying at {cell}</source>
      <translation>停在 {cell}</translation>
    </message>
    <message>
      <source>stays on {to}</source>
      <translation>停留在{to}</translation>
    </message>
    <message>
      <source>step {number}</source>
      <translation>第 {number} 步</translation>
    </message>
    <message>
      <source>subtract 1 from each coordinate</source>
      <translation>每个坐标都减 1</translation>
    </message>
    <message>
      <source>system("pause") was skipped. Take it out before you submit.</source>
      <translation>已跳过 system("pause")。提交前请把它删掉。</translation>
    </message>
    <message>
      <source>take the first state</source>
      <translation>取出队首状态</translation>
    </message>
    <message>
      <source>take the nearest state</source>
      <translation>取出距离最小的状态</translation>
    </message>
    <message>
      <source>test for every kind of wall</source>
      <translation>每一种墙都要判断</translation>
    </message>
    <message>
      <source>test for the goal when a state is popped</source>
      <translation>在状态出队时判断终点</translation>
    </message>
    <message>
      <source>test for the item, but do not remove it</source>
      <translation>只检查是否持有，不要把它去掉</translation>
    </message>
    <message>
      <source>test only the cells that are stepped onto</source>
      <translation>只检查真正踏上的格子</translation>
    </message>
    <message>
      <source>test the start cell before the search</source>
      <translation>搜索前先检查起点格</translation>
    </message>
    <message>
      <source>test the whole condition for ending, not just the cell</source>
      <translation>判断完整的结束条件，而不只是位置</translation>
    </message>
    <message>
      <source>text in quotes</source>
      <translation>带引号的文本</translation>
    </message>
    <message>
      <source>that cell is closed ({name})</source>
      <translation>那一格不能进入（{name}）</translation>
    </message>
    <message>
      <source>that needs: {condition}</source>
      <translation>需要满足：{condition}</translation>
    </message>
    <message>
      <source>the answer depends on a cell that the program marks wrongly</source>
      <translation>答案取决于一个被程序标错的格子</translation>
    </message>
    <message>
      <source>the answer depends on a change that the program never makes</source>
      <translation>答案取决于一个程序从未做出的改变</translation>
    </message>
    <message>
      <source>the answer depends on a value that is exactly at the limit</source>
      <translation>答案取决于一个恰好等于界限的值</translation>
    </message>
    <message>
      <source>the answer depends on the start cell itself</source>
      <translation>答案取决于起点格本身</translation>
    </message>
    <message>
      <source>the answer depends on what each step really costs</source>
      <translation>答案取决于每一步的真实代价</translation>
    </message>
    <message>
      <source>the answer depends on which way it is at that moment</source>
      <translation>答案取决于那一刻它处于哪种状态</translation>
    </message>
    <message>
      <source>the bottom right corner</source>
      <translation>右下角</translation>
    </message>
    <message>
      <source>the cells along an edge are taken to be outside the maze</source>
      <translation>某条边上的格子被当成了迷宫之外</translation>
    </message>
    <message>
      <source>the characters come first, as in "#" = "wall"</source>
      <translation>字符要写在前面，如 "#" = "wall"</translation>
    </message>
    <message>
      <source>the closing line</source>
      <translation>表示结束的一行</translation>
    </message>
    <message>
      <source>the column is printed before the row</source>
      <translation>先输出了列，再输出行</translation>
    </message>
    <message>
      <source>the count is 0, but a case follows</source>
      <translation>用例数为 0，后面却有用例</translation>
    </message>
    <message>
      <source>the count must be at least 1</source>
      <translation>数量至少为 1</translation>
    </message>
    <message>
      <source>the deadline is never tested</source>
      <translation>从未判断时限</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>磁盘已满</translation>
    </message>
    <message>
      <source>the disk is read-only</source>
      <translation>磁盘是只读的</translation>
    </message>
    <message>
      <source>the document has format version {found} and this Mazesmith reads up to {known}; install a newer Mazesmith to open it</source>
      <translation>文档的格式版本为 {found}，而此 Mazesmith 最高支持 {known}；请安装新版 Mazesmith 后再打开</translation>
    </message>
    <message>
      <source>the document has no cases</source>
      <translation>文档中没有用例</translation>
    </message>
    <message>
      <source>the document has other rules for {id}; leave out --problem</source>
      <translation>文档中 {id} 的规则与此不同；请去掉 --problem</translation>
    </message>
    <message>
      <source>the document is damaged at '{found}'</source>
      <translation>文档在“{found}”处损坏</translation>
    </message>
    <message>
      <source>the document is damaged: it ends too early</source>
      <translation>文档已损坏：内容不完整</translation>
    </message>
    <message>
      <source>the document is for {found}, not {asked}</source>
      <translation>文档属于 {found}，而不是 {asked}</translation>
    </message>
    <message>
      <source>the end</source>
      <translation>输入结束</translation>
    </message>
    <message>
      <source>the field '{name}' is missing or of the wrong type</source>
      <translation>字段“{name}”缺失或类型不对</translation>
    </message>
    <message>
      <source>the file has format {found} and this Mazesmith reads up to format {known}; a newer Mazesmith may open it</source>
      <translation>文件的格式是 {found}，而这个 Mazesmith 最高只能读取格式 {known}；更新的 Mazesmith 也许能打开它</translation>
    </message>
    <message>
      <source>the file is in an encoding that we cannot tell; save it as UTF-8</source>
      <translation>无法识别文件的编码，请另存为 UTF-8</translation>
    </message>
    <message>
      <source>the file is not in UTF-8, but perhaps in GBK or ANSI; open it in a text editor and save it as UTF-8</source>
      <translation>文件不是 UTF-8 编码，可能是 GBK 或 ANSI；请用文本编辑器打开，另存为 UTF-8</translation>
    </message>
    <message>
      <source>the goal</source>
      <translation>终点</translation>
    </message>
    <message>
      <source>the goal can be reached in a way that does not count</source>
      <translation>终点能以不算数的方式到达</translation>
    </message>
    <message>
      <source>the goal cannot be crossed on the way</source>
      <translation>途中不能经过终点</translation>
    </message>
    <message>
      <source>the goal is the outside, and cannot be given again</source>
      <translation>终点已经是迷宫之外，不能再次指定</translation>
    </message>
    <message>
      <source>the goal's own cost is left out</source>
      <translation>漏算了终点本身的代价</translation>
    </message>
    <message>
      <source>the grid that ends on line {line} seems to lack a row. Was it pasted whole?</source>
      <translation>到第 {line} 行结束的网格似乎少了一行。粘贴完整了吗？</translation>
    </message>
    <message>
      <source>the grids have too many different numbers to be tiles</source>
      <translation>网格中不同的数太多，无法都作为图块</translation>
    </message>
    <message>
      <source>the input fits several problems: {ids}</source>
      <translation>输入符合多道题目：{ids}</translation>
    </message>
    <message>
      <source>the input seems to have a list whose length it gives (line {line} counts what begins on line {first}). Mazesmith cannot describe such input.</source>
      <translation>输入中似乎有一个先给出长度的列表（第 {line} 行给出个数，列表从第 {first} 行开始）。Mazesmith 无法描述这种输入。</translation>
    </message>
    <message>
      <source>the last {shown} of {count:,}</source>
      <translation>共 {count:,} 个，显示最后 {shown} 个</translation>
    </message>
    <message>
      <source>the latest</source>
      <translation>最近几次</translation>
    </message>
    <message>
      <source>the layout already gives the number of floors</source>
      <translation>输入格式中已经给出了层数</translation>
    </message>
    <message>
      <source>the layout must give 'rows' and 'columns', or 'size', once, above the grid</source>
      <translation>layout 必须在 grid 之前给出 'rows' 和 'columns'（或 'size'），各一次</translation>
    </message>
    <message>
      <source>the lines are numbered, as on a blog; copy them without the numbers</source>
      <translation>每行都带有行号（像是从博客复制的）；请去掉行号再复制</translation>
    </message>
    <message>
      <source>the maze ends there</source>
      <translation>已到迷宫边缘</translation>
    </message>
    <message>
      <source>the maze has no start</source>
      <translation>迷宫没有起点</translation>
    </message>
    <message>
      <source>the name '{name}' is taken</source>
      <translation>名字 '{name}' 已被占用</translation>
    </message>
    <message>
      <source>the name is too long</source>
      <translation>名称太长</translation>
    </message>
    <message>
      <source>the number of moves is not multiplied</source>
      <translation>步数没有乘上倍数</translation>
    </message>
    <message>
      <source>the only layer</source>
      <translation>唯一的一层</translation>
    </message>
    <message>
      <source>the only state</source>
      <translation>唯一的状态</translation>
    </message>
    <message>
      <source>the outside</source>
      <translation>迷宫外</translation>
    </message>
    <message>
      <source>the problem '{id}' is unknown to this Mazesmith</source>
      <translation>此 Mazesmith 不认识题目“{id}”</translation>
    </message>
    <message>
      <source>the program looks at other cells than the input means</source>
      <translation>程序看的格子与输入所指的不同</translation>
    </message>
    <message>
      <source>the program takes a step that the rules forbid</source>
      <translation>程序走了规则禁止的一步</translation>
    </message>
    <message>
      <source>the reference failed on every input</source>
      <translation>参考程序在所有输入上都失败了</translation>
    </message>
    <message>
      <source>the reference: {cause}</source>
      <translation>参考程序：{cause}</translation>
    </message>
    <message>
      <source>the route is found, but its count comes out differently</source>
      <translation>路线找到了，但计数结果不同</translation>
    </message>
    <message>
      <source>the route is printed from the goal back to the start</source>
      <translation>路线是从终点倒着输出到起点的</translation>
    </message>
    <message>
      <source>the route is too long to print</source>
      <translation>路线太长，无法输出</translation>
    </message>
    <message>
      <source>the route needs a cell that was already visited in another state</source>
      <translation>路线需要一个已在另一状态下访问过的格子</translation>
    </message>
    <message>
      <source>the route needs something that the program has lost, or never took</source>
      <translation>路线需要一样程序丢掉了或从未拾取的东西</translation>
    </message>
    <message>
      <source>the route never goes up or left</source>
      <translation>路线从不向上或向左</translation>
    </message>
    <message>
      <source>the route reads differently that way</source>
      <translation>那样输出的路线就不一样了</translation>
    </message>
    <message>
      <source>the row and the column of a coordinate are swapped</source>
      <translation>坐标的行和列弄反了</translation>
    </message>
    <message>
      <source>the row on line {line} has a length of {found}, and the one next to it {expected}. Was it pasted whole?</source>
      <translation>第 {line} 行的长度是 {found}，相邻一行却是 {expected}。粘贴完整了吗？</translation>
    </message>
    <message>
      <source>the rules allow no way to the goal</source>
      <translation>按规则无法到达终点</translation>
    </message>
    <message>
      <source>the rules are too long: they may have {limit:,} names, numbers and operators, where those of tiles and [always] count once for each move</source>
      <translation>规则太长：名字、数字和运算符最多 {limit:,} 个，其中图块和 [always] 的规则按每种走法各算一次</translation>
    </message>
    <message>
      <source>the rules do not allow that here</source>
      <translation>规则不允许在这里这样走</translation>
    </message>
    <message>
      <source>the rules give '{found}' where '{expected}' is expected</source>
      <translation>规则得出“{found}”，而预期是“{expected}”</translation>
    </message>
    <message>
      <source>the rules have no such move</source>
      <translation>规则中没有这种走法</translation>
    </message>
    <message>
      <source>the samples leave this open. {doubt}</source>
      <translation>从样例看不出这一点。{doubt}</translation>
    </message>
    <message>
      <source>the search is too large to show</source>
      <translation>搜索规模太大，无法显示</translation>
    </message>
    <message>
      <source>the solution that is to give the answers fails on case {number}: {verdict}</source>
      <translation>用来生成答案的程序在用例 {number} 上失败：{verdict}</translation>
    </message>
    <message>
      <source>the stack overflowed, as by endless recursion</source>
      <translation>栈溢出，可能是无穷递归</translation>
    </message>
    <message>
      <source>the stack overflows</source>
      <translation>栈溢出</translation>
    </message>
    <message>
      <source>the start</source>
      <translation>起点</translation>
    </message>
    <message>
      <source>the start cannot be crossed again</source>
      <translation>不能再次经过起点</translation>
    </message>
    <message>
      <source>the start is counted as a move</source>
      <translation>把起点也算成了一步</translation>
    </message>
    <message>
      <source>the start itself costs {cost}</source>
      <translation>起点本身的代价是 {cost}</translation>
    </message>
    <message>
      <source>the start {cell}</source>
      <translation>起点 {cell}</translation>
    </message>
    <message>
      <source>the start's own cost is left out</source>
      <translation>漏算了起点本身的代价</translation>
    </message>
    <message>
      <source>the step off the maze is not counted</source>
      <translation>没有算走出迷宫的那一步</translation>
    </message>
    <message>
      <source>the tile '{character}'</source>
      <translation>图块“{character}”</translation>
    </message>
    <message>
      <source>the tiles that the move can be made from</source>
      <translation>可以使用这种走法的图块</translation>
    </message>
    <message>
      <source>the time can only be used as 'arrival &lt; ...', in the needs of [always]; for anything else, keep it in a variable</source>
      <translation>时间只能以 'arrival &lt; ...' 的形式用在 [always] 的 needs 中；其他用途请存入变量</translation>
    </message>
    <message>
      <source>the top left corner</source>
      <translation>左上角</translation>
    </message>
    <message>
      <source>the walker never changes floor</source>
      <translation>从不换层</translation>
    </message>
    <message>
      <source>the walker passes through {variable}</source>
      <translation>行走者穿过了{variable}</translation>
    </message>
    <message>
      <source>the width is read as the height</source>
      <translation>把宽读成了高</translation>
    </message>
    <message>
      <source>the {tile} costs every time, not just the first</source>
      <translation>{tile}每次都花代价，而不只是第一次</translation>
    </message>
    <message>
      <source>the {tile} costs one too many</source>
      <translation>{tile}的代价多算了 1</translation>
    </message>
    <message>
      <source>the {tile} does not reset {variable}</source>
      <translation>{tile}没有重置{variable}</translation>
    </message>
    <message>
      <source>the {tile} is taken for floor</source>
      <translation>把{tile}当成了空地</translation>
    </message>
    <message>
      <source>there are no lists; for tiles, write: tile in 'abc'</source>
      <translation>没有列表；判断图块请写：tile in 'abc'</translation>
    </message>
    <message>
      <source>there are no tiles; list them under [tiles]</source>
      <translation>没有图块；请在 [tiles] 下列出</translation>
    </message>
    <message>
      <source>there are several, and the answer depends on another one</source>
      <translation>它不止一个，而答案取决于另一个</translation>
    </message>
    <message>
      <source>there are too many layers for one picture</source>
      <translation>层数太多，一张图片放不下</translation>
    </message>
    <message>
      <source>there is a full-width sign or space in the code; type it with an English keyboard</source>
      <translation>代码中有中文标点或全角空格，请切换到英文输入法重新输入</translation>
    </message>
    <message>
      <source>there is a route, but it is too slow</source>
      <translation>有路线，但来不及</translation>
    </message>
    <message>
      <source>there is no display for the window; try --help</source>
      <translation>没有可用于显示窗口的图形环境；请查看 --help</translation>
    </message>
    <message>
      <source>there is no function '{name}'</source>
      <translation>没有函数 '{name}'</translation>
    </message>
    <message>
      <source>there is no goal</source>
      <translation>没有终点</translation>
    </message>
    <message>
      <source>there is no move '{name}'</source>
      <translation>没有走法 '{name}'</translation>
    </message>
    <message>
      <source>there is no route</source>
      <translation>无路可走</translation>
    </message>
    <message>
      <source>there is no route from here</source>
      <translation>从这里出发无解</translation>
    </message>
    <message>
      <source>there is no route to replay</source>
      <translation>没有可回放的路线</translation>
    </message>
    <message>
      <source>there is no standard input; name a file</source>
      <translation>没有标准输入，请指定文件</translation>
    </message>
    <message>
      <source>there is no tile '{tile}'</source>
      <translation>没有图块 '{tile}'</translation>
    </message>
    <message>
      <source>there is not enough memory</source>
      <translation>内存不足</translation>
    </message>
    <message>
      <source>there is not enough memory for this search</source>
      <translation>内存不足，无法完成搜索</translation>
    </message>
    <message>
      <source>there may be at most {limit} of these</source>
      <translation>最多只能有 {limit} 个</translation>
    </message>
    <message>
      <source>these rules are only in the document, not in your list</source>
      <translation>这些规则只存在于文档中，不在你的列表里</translation>
    </message>
    <message>
      <source>these samples are not laid out alike</source>
      <translation>这些样例的格式不一致</translation>
    </message>
    <message>
      <source>this compares and changes nothing; to set a value, write one '='</source>
      <translation>这只是比较，不会改变什么；赋值请只写一个 '='</translation>
    </message>
    <message>
      <source>this divides by zero, shifts by less than 0, or gives a number beyond ±{limit:,}</source>
      <translation>这里除以了零、移位数小于 0，或结果超出了 ±{limit:,}</translation>
    </message>
    <message>
      <source>this is given twice: '{text}'</source>
      <translation>重复给出了：'{text}'</translation>
    </message>
    <message>
      <source>this is not a Mazesmith document</source>
      <translation>这不是 Mazesmith 文档</translation>
    </message>
    <message>
      <source>this is not the input of any problem that Mazesmith knows</source>
      <translation>这不是 Mazesmith 已知的任何一道题的输入</translation>
    </message>
    <message>
      <source>this judge gives only mazes that have a route</source>
      <translation>这道题的评测数据都保证有解</translation>
    </message>
    <message>
      <source>this loop goes on too long: the limit is {once:,} turns at once, and {total:,} in a search</source>
      <translation>循环次数太多：一次最多 {once:,} 轮，整个搜索最多 {total:,} 轮</translation>
    </message>
    <message>
      <source>this move never ends</source>
      <translation>这种走法停不下来</translation>
    </message>
    <message>
      <source>this pane holds one case; paste several with Ctrl+V</source>
      <translation>这里只能放一个用例；多个用例请用 Ctrl+V 粘贴</translation>
    </message>
    <message>
      <source>this pane takes up to {characters:,} characters, in {lines:,} lines of up to {length:,}</source>
      <translation>此输入框最多容纳 {characters:,} 个字符、{lines:,} 行，每行最多 {length:,} 个字符</translation>
    </message>
    <message>
      <source>this problem has no rules to hold a program's search against</source>
      <translation>这道题没有规则，无法对照程序的搜索</translation>
    </message>
    <message>
      <source>this problem has no rules, so it needs a program to compare with</source>
      <translation>这道题没有规则，因此需要一个程序来对拍</translation>
    </message>
    <message>
      <source>this problem has no rules, so its answers take a right solution</source>
      <translation>这道题没有规则，需要一个正确的程序来给出答案</translation>
    </message>
    <message>
      <source>this problem has no rules, so only a program of yours can answer it</source>
      <translation>这道题没有规则，只有你的程序才能给出答案</translation>
    </message>
    <message>
      <source>this problem has one case a file, so several need -o</source>
      <translation>这道题每个文件只有一个用例，多个用例需要 -o</translation>
    </message>
    <message>
      <source>this problem's input can only give a square maze</source>
      <translation>这道题的输入只能表示正方形迷宫</translation>
    </message>
    <message>
      <source>this problem's input can only give {count} floors</source>
      <translation>这道题的输入只能是 {count} 层</translation>
    </message>
    <message>
      <source>this problem's input has no grid, so the maze must be blank</source>
      <translation>这道题的输入没有网格，所以迷宫必须是空白的</translation>
    </message>
    <message>
      <source>this problem's input has no such value here: '{found}'</source>
      <translation>本题的输入在这里没有这样的值：“{found}”</translation>
    </message>
    <message>
      <source>this search is too large to compare move by move</source>
      <translation>这次搜索太大，无法逐步对比</translation>
    </message>
    <message>
      <source>tile {letter}</source>
      <translation>图块 {letter}</translation>
    </message>
    <message>
      <source>time is up</source>
      <translation>时间已到</translation>
    </message>
    <message>
      <source>to the next floor</source>
      <translation>到下一层</translation>
    </message>
    <message>
      <source>to the previous floor</source>
      <translation>到上一层</translation>
    </message>
    <message>
      <source>to {cell}</source>
      <translation>到 {cell}</translation>
    </message>
    <message>
      <source>treat its present cell as a wall</source>
      <translation>把它当前所在的格子当作墙</translation>
    </message>
    <message>
      <source>treat the goal as floor until its condition holds</source>
      <translation>条件满足之前把终点当作空地</translation>
    </message>
    <message>
      <source>treat the start as floor</source>
      <translation>把起点当作空地</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true 或 false</translation>
    </message>
    <message>
      <source>true route</source>
      <translation>正确路线</translation>
    </message>
    <message>
      <source>true, false or "one"</source>
      <translation>true、false 或 "one"</translation>
    </message>
    <message>
      <source>try that move from every state that allows it</source>
      <translation>在每个允许的状态都尝试这种走法</translation>
    </message>
    <message>
      <source>turned, the selection is {rows} x {columns} and does not fit; enlarge the maze, or press Esc to turn all of it</source>
      <translation>选区旋转后为 {rows} x {columns}，放不下；请先扩大迷宫，或按 Esc 后旋转整个迷宫</translation>
    </message>
    <message>
      <source>two or more different letters, such as "NESW"</source>
      <translation>至少两个互不相同的字母，例如 "NESW"</translation>
    </message>
    <message>
      <source>up</source>
      <translation>上</translation>
    </message>
    <message>
      <source>up and left</source>
      <translation>左上</translation>
    </message>
    <message>
      <source>up and right</source>
      <translation>右上</translation>
    </message>
    <message>
      <source>up to 40 letters, digits, - and _</source>
      <translation>不超过 40 个字母、数字、- 或 _</translation>
    </message>
    <message>
      <source>up to ten</source>
      <translation>至多十个</translation>
    </message>
    <message>
      <source>up-left</source>
      <translation>左上</translation>
    </message>
    <message>
      <source>up-right</source>
      <translation>右上</translation>
    </message>
    <message>
      <source>update it with every move</source>
      <translation>每走一步都更新它</translation>
    </message>
    <message>
      <source>use a priority queue, and settle a cell only when it is popped</source>
      <translation>使用优先队列，出队时才确定最短距离</translation>
    </message>
    <message>
      <source>visited ignores {variable}</source>
      <translation>访问标记不区分{variable}</translation>
    </message>
    <message>
      <source>waiting</source>
      <translation>等待处理</translation>
    </message>
    <message>
      <source>wall</source>
      <translation>墙</translation>
    </message>
    <message>
      <source>walls close off every way to the goal</source>
      <translation>通往终点的路都被墙挡住了</translation>
    </message>
    <message>
      <source>what was picked up is lost on stepping there again</source>
      <translation>再次踩到同一处时，拾取的东西丢了</translation>
    </message>
    <message>
      <source>while any state is waiting:</source>
      <translation>当队列非空：</translation>
    </message>
    <message>
      <source>with 'step', {{moves}} must be a line of its own</source>
      <translation>使用 'step' 时，{{moves}} 必须独占一行</translation>
    </message>
    <message>
      <source>with JSON cells, the layout begins with 'grid'</source>
      <translation>使用 JSON 格子时，layout 必须以 'grid' 开头</translation>
    </message>
    <message>
      <source>with {mode}</source>
      <translation>{mode}</translation>
    </message>
    <message>
      <source>within its range</source>
      <translation>范围之内的值</translation>
    </message>
    <message>
      <source>work it out before the search, and test it at every step</source>
      <translation>搜索前先算好，并在每一步检查</translation>
    </message>
    <message>
      <source>write '{meant}' for '{found}'</source>
      <translation>请把 '{found}' 写成 '{meant}'</translation>
    </message>
    <message>
      <source>write &lt;iostream&gt; without .h, and add: using namespace std;</source>
      <translation>请写 &lt;iostream&gt;（不带 .h），并加上：using namespace std;</translation>
    </message>
    <message>
      <source>write format = {needed}, as format 1 has no json characters, pairs in brackets, fixed floors, letters or negative numbers</source>
      <translation>请写 format = {needed}，因为格式 1 不支持 json characters、方括号坐标、固定层数、字母和负数</translation>
    </message>
    <message>
      <source>write int main, not void main</source>
      <translation>请写 int main，而不是 void main</translation>
    </message>
    <message>
      <source>x is the row</source>
      <translation>x 是行号</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>you arrived by a shortest route</source>
      <translation>你以最短路线到达了终点</translation>
    </message>
    <message>
      <source>you arrived, but not before {moment}</source>
      <translation>到达了，但没能赶在{moment}之前</translation>
    </message>
    <message>
      <source>you arrived; there is a shorter route</source>
      <translation>你到达了终点，不过还有更短的路线</translation>
    </message>
    <message>
      <source>your program's route</source>
      <translation>你的程序的路线</translation>
    </message>
    <message>
      <source>{a}, {b}</source>
      <translation>{a}, {b}</translation>
    </message>
    <message>
      <source>{case}: {verdict}
Expected: {expected}
Printed: {printed}</source>
      <translation>{case}：{verdict}
期望输出：{expected}
实际输出：{printed}</translation>
    </message>
    <message>
      <source>{cause} (read as {problem})</source>
      <translation>{cause}（按“{problem}”读取）</translation>
    </message>
    <message>
      <source>{cause} (use --compiler)</source>
      <translation>{cause}（请使用 --compiler）</translation>
    </message>
    <message>
      <source>{cause}. A variation can have larger limits.</source>
      <translation>{cause}。制作变体可以放宽限制。</translation>
    </message>
    <message>
      <source>{cause}. For other limits, change [promises] in a copy (problems --show)</source>
      <translation>{cause}。如需其他限制，请在副本（problems --show）中修改 [promises]</translation>
    </message>
    <message>
      <source>{cause}. What was to be written is in {draft}</source>
      <translation>{cause}。要写入的内容保存在 {draft}</translation>
    </message>
    <message>
      <source>{cause}; Dev-C++ keeps its compilers in MinGW64\bin</source>
      <translation>{cause}；Dev-C++ 的编译器在 MinGW64\bin 中</translation>
    </message>
    <message>
      <source>{cause}; choose with --problem</source>
      <translation>{cause}；请用 --problem 指定</translation>
    </message>
    <message>
      <source>{cause}; did you mean '{meant}'?</source>
      <translation>{cause}；是不是想写 '{meant}'？</translation>
    </message>
    <message>
      <source>{cause}; there are: {known}</source>
      <translation>{cause}；可用的有：{known}</translation>
    </message>
    <message>
      <source>{cause}; with --problem, the faulty line is named</source>
      <translation>{cause}；加上 --problem 可以指出有误的行</translation>
    </message>
    <message>
      <source>{cause}; {hint}</source>
      <translation>{cause}；{hint}</translation>
    </message>
    <message>
      <source>{cells:,} cells in {modes:,} modes are past the limit of {limit:,} states a search; make the maze smaller, or give the walker less to keep track of</source>
      <translation>{cells:,} 格乘以 {modes:,} 种状态，超过了每次搜索 {limit:,} 个状态的上限；请缩小迷宫，或减少需要记录的东西</translation>
    </message>
    <message>
      <source>{cells} was seen {before}; {now} it is a new state.</source>
      <translation>{cells} 之前访问过（{before}）；这次（{now}）是一个新状态。</translation>
    </message>
    <message>
      <source>{cells} were seen {before}; {now} they are new states.</source>
      <translation>{cells} 之前都访问过（{before}）；这次（{now}）都是新状态。</translation>
    </message>
    <message>
      <source>{cell} is queued again: this search counts this way as shorter.</source>
      <translation>{cell} 再次入队：这种搜索认为这条路更短。</translation>
    </message>
    <message>
      <source>{cell} is taken from {queue}.</source>
      <translation>从 {queue} 中取出 {cell}。</translation>
    </message>
    <message>
      <source>{cell} was queued and searched from {count} times, at no lower cost.</source>
      <translation>{cell} 入队并被扩展了 {count} 次，代价并没有变小。</translation>
    </message>
    <message>
      <source>{cell} was queued at distance {before}; this way takes only {now}, so it is queued again.</source>
      <translation>{cell} 曾以距离 {before} 入队；这条路只要 {now}，所以再次入队。</translation>
    </message>
    <message>
      <source>{cell} {mode}</source>
      <translation>{cell}（{mode}）</translation>
    </message>
    <message>
      <source>{count:,} cells</source>
      <translation>{count:,} 格</translation>
    </message>
    <message>
      <source>{count:,} files are already there, from {first} to {last}. Replace?</source>
      <translation>已存在 {count:,} 个文件（从 {first} 到 {last}）。要替换吗？</translation>
    </message>
    <message>
      <source>{count:,} minutes</source>
      <translation>{count:,} 分钟</translation>
    </message>
    <message>
      <source>{count:,} seconds</source>
      <translation>{count:,} 秒</translation>
    </message>
    <message>
      <source>{count:,} steps</source>
      <translation>{count:,} 步</translation>
    </message>
    <message>
      <source>{first} to {last}</source>
      <translation>{first} 至 {last}</translation>
    </message>
    <message>
      <source>{first}; and {second}</source>
      <translation>{first}；并且{second}</translation>
    </message>
    <message>
      <source>{folder} also holds {name}; choose an empty folder</source>
      <translation>{folder} 中还有 {name}，请选择一个空文件夹</translation>
    </message>
    <message>
      <source>{key} is never picked up</source>
      <translation>从不拾取{key}</translation>
    </message>
    <message>
      <source>{language} needs {tool}, which is not on the PATH. Install it, or say where it is</source>
      <translation>{language} 需要 {tool}，但 PATH 中没有。请安装它或指定其位置</translation>
    </message>
    <message>
      <source>{least} to {most}</source>
      <translation>{least} 到 {most}</translation>
    </message>
    <message>
      <source>{limit}; paste more than that on the maze instead</source>
      <translation>{limit}；更多内容请直接粘贴到迷宫上</translation>
    </message>
    <message>
      <source>{line}, where {name} is one of {letters}</source>
      <translation>{line}（其中 {name} 是 {letters} 之一）</translation>
    </message>
    <message>
      <source>{marker} {axis}</source>
      <translation>{marker}{axis}</translation>
    </message>
    <message>
      <source>{move} ({key})</source>
      <translation>{move} ({key})</translation>
    </message>
    <message>
      <source>{move} breaks the rules: {reason}.</source>
      <translation>{move}不合规则：{reason}。</translation>
    </message>
    <message>
      <source>{move} costs {price}, but line {line} left the cost at {old}.</source>
      <translation>{move}代价是 {price}，但第 {line} 行得到的代价仍是 {old}。</translation>
    </message>
    <message>
      <source>{move} costs {price}, but line {line} took the cost from {old} to {new}.</source>
      <translation>{move}代价是 {price}，但第 {line} 行把代价从 {old} 变成了 {new}。</translation>
    </message>
    <message>
      <source>{move} costs {price}, but lines {lines} took the cost from {old} to {new}.</source>
      <translation>{move}的代价是 {price}，但第 {lines} 行把代价从 {old} 变成了 {new}。</translation>
    </message>
    <message>
      <source>{move} costs {price}, but the count went from {old} to {new}.</source>
      <translation>{move}代价是 {price}，但计数从 {old} 变成了 {new}。</translation>
    </message>
    <message>
      <source>{move} is not among the moves tried (line {line}).</source>
      <translation>{move}不在尝试过的移动之中（第 {line} 行）。</translation>
    </message>
    <message>
      <source>{move} is on a best route, but was not made: {outcome}.</source>
      <translation>{move}在最优路线上，却没有走：{outcome}。</translation>
    </message>
    <message>
      <source>{move} leaves you {mode}, but at line {line} {name} is still {old}.</source>
      <translation>{move}之后，状态应为“{mode}”，但第 {line} 行的 {name} 仍是 {old}。</translation>
    </message>
    <message>
      <source>{move} passed its tests, but line {line} queued {cell}, with row and column swapped.</source>
      <translation>{move}通过了检查，第 {line} 行入队的却是 {cell}，行列写反了。</translation>
    </message>
    <message>
      <source>{move} picks up one thing, but line {line} changed {name} from {old} to {new}.</source>
      <translation>{move}只拾取一样东西，但第 {line} 行把 {name} 从 {old} 改成了 {new}。</translation>
    </message>
    <message>
      <source>{move} should be counted in {name}, but after line {line} that is {old} again.</source>
      <translation>{move}应计入 {name}，但第 {line} 行之后它仍是 {old}。</translation>
    </message>
    <message>
      <source>{move} should leave {name} at {old}, but line {line} made it {new}.</source>
      <translation>{move}应让 {name} 保持为 {old}，但第 {line} 行把它变成了 {new}。</translation>
    </message>
    <message>
      <source>{move} was never tried. The moves tried (line {line}) were: {ways}.</source>
      <translation>{move}从未被尝试。尝试过的（第 {line} 行）只有：{ways}。</translation>
    </message>
    <message>
      <source>{move} was never tried: {outcome}.</source>
      <translation>{move}从未被尝试：{outcome}。</translation>
    </message>
    <message>
      <source>{move} was not queued: {outcome}.</source>
      <translation>{move}没有入队：{outcome}。</translation>
    </message>
    <message>
      <source>{move} was queued with {name} = {new}, not {old}.</source>
      <translation>{move}入队时 {name} = {new}，而不是 {old}。</translation>
    </message>
    <message>
      <source>{move} {way}</source>
      <translation>{move} {way}</translation>
    </message>
    <message>
      <source>{move}: not queued, as {reason}.</source>
      <translation>{move}：未入队，因为 {reason}。</translation>
    </message>
    <message>
      <source>{move}: not queued.</source>
      <translation>{move}：未入队。</translation>
    </message>
    <message>
      <source>{move}: queued.</source>
      <translation>{move}：入队。</translation>
    </message>
    <message>
      <source>{names}</source>
      <translation>{names}</translation>
    </message>
    <message>
      <source>{name} is left out of the package.</source>
      <translation>{name} 未放入题目包。</translation>
    </message>
    <message>
      <source>{name} is left out: it has undefined behaviour, so its verdict depends on the compiler.</source>
      <translation>{name} 未放入题目包：它有未定义行为，评测结果因编译器而异。</translation>
    </message>
    <message>
      <source>{name} is {intent}, but gets: {verdict}.</source>
      <translation>{name} {intent}，结果却是：{verdict}。</translation>
    </message>
    <message>
      <source>{name} is {intent}, but passes every test.</source>
      <translation>{name} {intent}，却通过了所有测试点。</translation>
    </message>
    <message>
      <source>{name} is {value}</source>
      <translation>{name} 为 {value}</translation>
    </message>
    <message>
      <source>{name} is {value}; the judge's is {promised}</source>
      <translation>{name} 为 {value}，而评测数据中为 {promised}</translation>
    </message>
    <message>
      <source>{name} must be from {least:,} to {most:,}</source>
      <translation>{name} 必须在 {least:,} 到 {most:,} 之间</translation>
    </message>
    <message>
      <source>{name} must be one of {letters}</source>
      <translation>{name} 必须是 {letters} 之一</translation>
    </message>
    <message>
      <source>{name} turns only to a side that it has a letter for.</source>
      <translation>{name} 只会转到有对应字母的方向。</translation>
    </message>
    <message>
      <source>{name} was changed elsewhere since you opened it.</source>
      <translation>{name} 在打开之后被其他程序修改过。</translation>
    </message>
    <message>
      <source>{name} was {value}</source>
      <translation>{name} 为 {value}</translation>
    </message>
    <message>
      <source>{name} was {value} from line {line}</source>
      <translation>第 {line} 行算出的 {name} 为 {value}</translation>
    </message>
    <message>
      <source>{name}() takes {what}</source>
      <translation>{name}() 的参数应为{what}</translation>
    </message>
    <message>
      <source>{name}.</source>
      <translation>{name}。</translation>
    </message>
    <message>
      <source>{name}:</source>
      <translation>{name}：</translation>
    </message>
    <message>
      <source>{name}: {cause}</source>
      <translation>{name}：{cause}</translation>
    </message>
    <message>
      <source>{name}: {value}</source>
      <translation>{name}：{value}</translation>
    </message>
    <message>
      <source>{now:,} of {whole}</source>
      <translation>{now:,} / {whole}</translation>
    </message>
    <message>
      <source>{origin} is on a best route, but no move was tried from it: {outcome}.</source>
      <translation>{origin} 在最优路线上，却没有从它尝试任何移动：{outcome}。</translation>
    </message>
    <message>
      <source>{outcome} ({values})</source>
      <translation>{outcome}（{values}）</translation>
    </message>
    <message>
      <source>{path} holds no sample input</source>
      <translation>{path} 中没有样例输入</translation>
    </message>
    <message>
      <source>{path} is already there, and may hold your rules</source>
      <translation>{path} 已存在，里面可能有你的规则</translation>
    </message>
    <message>
      <source>{path} is no executable, nor a .c, .cpp, .java, .js or .py file; for another language, give a run command</source>
      <translation>{path} 既不是可执行文件，也不是 .c、.cpp、.java、.js 或 .py 文件；其他语言请给出运行命令</translation>
    </message>
    <message>
      <source>{path} only opens the Store; install Python from python.org</source>
      <translation>{path} 只会打开应用商店，请从 python.org 安装 Python</translation>
    </message>
    <message>
      <source>{path}, line {line}: {cause}</source>
      <translation>{path} 第 {line} 行：{cause}</translation>
    </message>
    <message>
      <source>{problem} (my copy)</source>
      <translation>{problem}（我的副本）</translation>
    </message>
    <message>
      <source>{problem} (variation)</source>
      <translation>{problem}（变体）</translation>
    </message>
    <message>
      <source>{problem} cannot take the value of {names}.</source>
      <translation>{problem} 无法沿用 {names} 的值。</translation>
    </message>
    <message>
      <source>{problem} has no floors, so they lie one below another.</source>
      <translation>{problem}没有多层，所以各层上下排在一起。</translation>
    </message>
    <message>
      <source>{problem} has no {names}.</source>
      <translation>{problem}没有 {names}。</translation>
    </message>
    <message>
      <source>{problem} has {count} floors, so the others are dropped.</source>
      <translation>{problem} 只有 {count} 层，其余各层会被丢弃。</translation>
    </message>
    <message>
      <source>{problem} is in the list of problems</source>
      <translation>{problem} 已在题目列表中</translation>
    </message>
    <message>
      <source>{question} {answer}</source>
      <translation>{question}{answer}</translation>
    </message>
    <message>
      <source>{question}: {answer}</source>
      <translation>{question}：{answer}</translation>
    </message>
    <message>
      <source>{rows} rows do not make {count} floors of one size</source>
      <translation>{rows} 行无法平分成 {count} 层</translation>
    </message>
    <message>
      <source>{seconds:g} s</source>
      <translation>{seconds:g} 秒</translation>
    </message>
    <message>
      <source>{sentence} {next}</source>
      <translation>{sentence}{next}</translation>
    </message>
    <message>
      <source>{side} (up to {most:,})</source>
      <translation>{side}（最多 {most:,}）</translation>
    </message>
    <message>
      <source>{sizes}; always {count} floors</source>
      <translation>{sizes}；固定 {count} 层</translation>
    </message>
    <message>
      <source>{size} with {states:,} states took {amount}</source>
      <translation>{size}（{states:,} 个状态）用了 {amount}</translation>
    </message>
    <message>
      <source>{source} {title}</source>
      <translation>{source} {title}</translation>
    </message>
    <message>
      <source>{speed} a second</source>
      <translation>每秒 {speed} 步</translation>
    </message>
    <message>
      <source>{states:,} states so far</source>
      <translation>已搜索 {states:,} 个状态</translation>
    </message>
    <message>
      <source>{state} is a goal, at distance {distance}.</source>
      <translation>{state} 是终点，距离为 {distance}。</translation>
    </message>
    <message>
      <source>{state} was taken before, at a shorter distance.</source>
      <translation>{state} 之前已按更短的距离取出过。</translation>
    </message>
    <message>
      <source>{steps}</source>
      <translation>{steps}</translation>
    </message>
    <message>
      <source>{steps}, too late</source>
      <translation>{steps}，来不及</translation>
    </message>
    <message>
      <source>{store} ({count:,})</source>
      <translation>{store}（{count:,}）</translation>
    </message>
    <message>
      <source>{test} was false at line {line}</source>
      <translation>第 {line} 行的 {test} 为假</translation>
    </message>
    <message>
      <source>{test} was true at line {line}</source>
      <translation>第 {line} 行的 {test} 为真</translation>
    </message>
    <message>
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message>
      <source>{text} · {mode}</source>
      <translation>{text} · {mode}</translation>
    </message>
    <message>
      <source>{tiles} all mean the same: {meaning}.</source>
      <translation>{tiles} 的含义相同：{meaning}。</translation>
    </message>
    <message>
      <source>{tile} is reached, and there is no {opener}</source>
      <translation>能走到{tile}，但没有{opener}</translation>
    </message>
    <message>
      <source>{tile} is reached, but can never be entered</source>
      <translation>能走到{tile}前，但始终进不去</translation>
    </message>
    <message>
      <source>{tile} is reached, {opener} is not</source>
      <translation>能走到{tile}，却走不到{opener}</translation>
    </message>
    <message>
      <source>{tile} uses up what it needs</source>
      <translation>{tile}会消耗它所需要的东西</translation>
    </message>
    <message>
      <source>{title} (in English)</source>
      <translation>{title}（英文）</translation>
    </message>
    <message>
      <source>{variable} does not change with each move</source>
      <translation>{variable}不随每一步改变</translation>
    </message>
    <message>
      <source>{variable} starts one way, not any way</source>
      <translation>{variable}一开始只有一个方向，而不是任意方向</translation>
    </message>
    <message>
      <source>{variable} starts the same way, whatever the input says</source>
      <translation>{variable}的初始方向被写死，没有按输入设置</translation>
    </message>
    <message>
      <source>{verdict} on test {number}</source>
      <translation>测试点 {number}：{verdict}</translation>
    </message>
    <message>
      <source>{walked} (best: {best})</source>
      <translation>{walked}（最短：{best}）</translation>
    </message>
    <message>
      <source>{way} to {cell}</source>
      <translation>向{way}到 {cell}</translation>
    </message>
    <message>
      <source>{what} ({range}).</source>
      <translation>{what}（{range}）。</translation>
    </message>
    <message>
      <source>{what}: {cause}</source>
      <translation>{what}：{cause}</translation>
    </message>
    <message>
      <source>{what}: {code}.</source>
      <translation>{what}：{code}。</translation>
    </message>
    <message>
      <source>{width:,} x {height:,} pixels</source>
      <translation>{width:,} x {height:,} 像素</translation>
    </message>
    <message>
      <source>{wrong}, where the rule is {right}</source>
      <translation>写成了 {wrong}，而规则是 {right}</translation>
    </message>
    <message>
      <source>{{moves}} must stand once, as a word of its own</source>
      <translation>{{moves}} 只能出现一次，且前后要有空白</translation>
    </message>
    <message>
      <source>简体中文</source>
      <translation>简体中文</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>&amp;Look in:</source>
      <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>文件类型(&amp;T)：</translation>
    </message>
  </context>
</TS>
