/* Writes the record of a probed C or C++ program. It includes no header, because programs give
   their globals names such as `time` and `y1`. MZ_FILE and the limits are defined before it. */
#define MZ_QUOTED(text) #text
#define MZ_SYMBOL(prefix, name) __asm__(MZ_QUOTED(prefix) name)
#define MZ_FUNCTION static __attribute__((unused, noinline))
#ifdef __cplusplus
extern "C" {
#endif
void *mz_fopen(const char *, const char *) MZ_SYMBOL(__USER_LABEL_PREFIX__, "fopen");
int mz_fputs(const char *, void *) MZ_SYMBOL(__USER_LABEL_PREFIX__, "fputs");
int mz_fflush(void *) MZ_SYMBOL(__USER_LABEL_PREFIX__, "fflush");
#ifdef __cplusplus
}
#endif

enum { MZ_LINE = 2048, MZ_NAME = 64, MZ_HELD = 4096, MZ_HELD_TEXT = 160 };
enum { MZ_SMALL_ARRAY = 12, MZ_CONTAINERS = 64, MZ_MARGIN = 65536 };

/* An index or an operand is held until the expression around it has its value. */
struct mz_Held {
    int site, slot;
    char text[MZ_HELD_TEXT];
};

/* A program that strays a little outside its own arrays meets the zeros of the margins. */
static struct mz_State {
    char margin_before[MZ_MARGIN];
    char line[MZ_LINE + 2], name[MZ_NAME]; /* The name is that of the field that comes next. */
    int length, name_length, values, events, held_count;
    void *file;
    struct mz_Held held[MZ_HELD];
    const void *containers[MZ_CONTAINERS];
    long long declarations[MZ_CONTAINERS];
    char digits[24];
    char margin_after[MZ_MARGIN];
} mz_now;

#define MZ_IS_ON (mz_now.events < MZ_MOST_EVENTS)

MZ_FUNCTION void mz_put(const char *text) {
    while (*text && mz_now.length < MZ_LINE) mz_now.line[mz_now.length++] = *text++;
}

MZ_FUNCTION const char *mz_digits(long long number) {
    char *at = mz_now.digits + 23;
    unsigned long long rest = number < 0 ? 0 - (unsigned long long)number : number;
    do *--at = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) *--at = '-';
    return at;
}

/* Adds a part to the name of the next field. Returns the length that undoes this. */
MZ_FUNCTION int mz_enter(const char *part) {
    int before = mz_now.name_length;
    if (before && before < MZ_NAME - 1) mz_now.name[mz_now.name_length++] = '.';
    while (*part && mz_now.name_length < MZ_NAME - 1) mz_now.name[mz_now.name_length++] = *part++;
    return before;
}

MZ_FUNCTION void mz_value(const char *text) {
    if (mz_now.values++ >= MZ_MOST_VALUES) return;
    mz_now.name[mz_now.name_length] = 0;
    mz_put("\t");
    mz_put(mz_now.name);
    if (mz_now.name_length) mz_put("=");
    mz_put(text);
}

MZ_FUNCTION void mz_unknown(void) { mz_value("\"?"); }
MZ_FUNCTION void mz_integer(long long number) { mz_value(mz_digits(number)); }

MZ_FUNCTION void mz_real(double number) {
    if (number > -9e18 && number < 9e18 && number == (long long)number) mz_integer(number);
    else mz_unknown();
}

/* A char that cannot be printed is being used as a small number. */
MZ_FUNCTION void mz_character(char letter) {
    char text[3] = {'\'', letter, 0};
    if (letter >= ' ' && letter <= '~') mz_value(text);
    else mz_integer(letter);
}

MZ_FUNCTION void mz_text(const char *from, unsigned long long most) {
    char text[MZ_LONGEST_TEXT + 2] = "\"";
    unsigned at;
    for (at = 0; from && at < most && at < MZ_LONGEST_TEXT && from[at]; at++)
        text[at + 1] = from[at] < ' ' ? ' ' : from[at];
    mz_value(text);
}

MZ_FUNCTION void mz_start(void) { mz_now.length = mz_now.name_length = mz_now.values = 0; }

MZ_FUNCTION void mz_open(int site) {
    mz_start();
    mz_put(mz_digits(site));
}

MZ_FUNCTION void mz_bar(void) {
    mz_put("\t|");
    mz_now.values = 0;
}

/* Each line is flushed, so that it outlives a crash or a kill. */
MZ_FUNCTION void mz_close(void) {
    if (!MZ_IS_ON) return;
    mz_now.events++;
    mz_now.line[mz_now.length] = '\n';
    mz_now.line[mz_now.length + 1] = 0;
    if (!mz_now.file) mz_now.file = mz_fopen(MZ_FILE, "wb");
    if (mz_now.file) mz_fputs(mz_now.line, mz_now.file), mz_fflush(mz_now.file);
    else mz_now.events = MZ_MOST_EVENTS;
}

/* Keeps the values written since mz_start. With no room left, an empty line ends the record. */
MZ_FUNCTION void mz_hold(int site, int slot) {
    struct mz_Held *held = mz_now.held + mz_now.held_count;
    int at;
    if (mz_now.held_count == MZ_HELD) {
        mz_start();
        mz_close();
        mz_now.events = MZ_MOST_EVENTS;
        return;
    }
    if (mz_now.length >= MZ_HELD_TEXT) mz_start(), mz_unknown();
    for (at = 0; at < mz_now.length; at++) held->text[at] = mz_now.line[at];
    held->text[at] = 0;
    held->site = site;
    held->slot = slot;
    mz_now.held_count++;
}

/* The latest is the right one, since a recursive call has released all that it held. */
MZ_FUNCTION void mz_release(int site, int slot) {
    int at = mz_now.held_count - 1;
    while (at >= 0 && (mz_now.held[at].site != site || mz_now.held[at].slot != slot)) at--;
    if (at < 0) {
        mz_unknown();
        return;
    }
    mz_put(mz_now.held[at].text);
    mz_now.held_count--;
    for (; at < mz_now.held_count; at++) mz_now.held[at] = mz_now.held[at + 1];
}

/* A pattern has `$` for each value that was held, and the text of each that is a constant. */
MZ_FUNCTION void mz_fill(int site, const char *pattern) {
    int slot = 0;
    for (; *pattern; pattern++) {
        if (*pattern == '$') mz_release(site, slot++);
        else if (mz_now.length < MZ_LINE) mz_now.line[mz_now.length++] = *pattern;
    }
}

MZ_FUNCTION void mz_open_element(int site, const char *indices) {
    mz_open(site);
    mz_fill(site, indices);
    mz_bar();
}

/* The site after a call's is reported when the function is left, by whichever `return`. */
MZ_FUNCTION int mz_called(int site) {
    if (MZ_IS_ON) mz_open_element(site, ""), mz_close();
    return site + 1;
}
/* Macros are expanded after the program's own, which may redefine `int`. */
typedef int mz_Int;
MZ_FUNCTION void mz_left(int *site) { mz_called(*site); }
#define MZ_CALL(site) mz_Int mz_call __attribute__((cleanup(mz_left), unused)) = mz_called(site)

MZ_FUNCTION int mz_test(int site, const char *operands, int outcome) {
    if (!MZ_IS_ON) return outcome;
    mz_open(site);
    mz_integer(outcome);
    mz_bar();
    mz_fill(site, operands);
    mz_close();
    return outcome;
}
