/* The probes for C++. Each evaluates its expression once, and passes the value on. */
namespace mz_probe {

/* Values are copied, since a reference cannot bind to a bit-field or to a mere constant. */
template <class T> T hold(int site, int slot, T value) {
    if (MZ_IS_ON) mz_start(), mz_probe::show(value), mz_hold(site, slot);
    return value;
}

template <class T> T result(int site, T value) {
    if (MZ_IS_ON) mz_open_element(site, ""), mz_probe::show_result(value), mz_close();
    return value;
}

template <class T> void report(int site, const char *indices, const T &value) {
    if (MZ_IS_ON) mz_open_element(site, indices), mz_probe::show(value), mz_close();
}

#if __cplusplus >= 201103L
template <class T> T element(int site, const char *indices, T &&value) {
    mz_probe::report(site, indices, value);
    return static_cast<T &&>(value);
}
#else
template <class T> T &element(int site, const char *indices, T &value) {
    mz_probe::report(site, indices, value);
    return value;
}
template <class T> const T &element(int site, const char *indices, const T &value) {
    mz_probe::report(site, indices, value);
    return value;
}
#endif

/* `n++` gives the old value, but the new one is reported. */
template <class T> void report_step(int site, const char *indices, const T &, int, Rank<0>) {
    mz_probe::report(site, indices, "?");
}
template <class T>
typename If<!IsClass<T>::value>::type
report_step(int site, const char *indices, const T &old, int step, Rank<1>) {
    mz_probe::report(site, indices, T(old + step));
}
template <class T> T stepped(int site, const char *indices, int step, T old) {
    mz_probe::report_step(site, indices, old, step, Rank<1>());
    return old;
}

/* A container's number is its address, and how often one was declared there. */
MZ_FUNCTION int place_of(const void *container) {
    for (int at = 0; at < MZ_CONTAINERS; at++)
        if (mz_now.containers[at] == container || !mz_now.containers[at]) return at;
    return -1;
}

MZ_FUNCTION void declare(const void *container) {
    int at = place_of(container);
    if (at >= 0) mz_now.containers[at] = container, mz_now.declarations[at]++;
}

MZ_FUNCTION void open_entry(int site, const void *container) {
    int at = place_of(container);
    long long declarations = at < 0 ? 0 : mz_now.declarations[at] % 32768;
    mz_open(site);
    mz_integer((long long)(__UINTPTR_TYPE__)container + (declarations << 48));
    mz_bar();
}

template <class T> void report_entry(int site, const void *container, const T &entry) {
    if (MZ_IS_ON) open_entry(site, container), mz_probe::show_entry(entry, Rank<1>()), mz_close();
}

template <class T> void report_key(int site, const T &key, int is_there) {
    if (MZ_IS_ON) mz_open(site), mz_probe::show(key), mz_bar(), mz_integer(is_there), mz_close();
}

/* A class of the program's own is left alone: the probes inside it tell what it does. */
#define MZ_IF_STANDARD(Q, ...) \
    typename If<sizeof(some<typename Q::size_type>(), some<typename Q::value_type>(), 0) != 0, \
                __VA_ARGS__>::type

/* These report the entry that is about to be looked at or removed. */
struct Back {};
struct Front {};
template <class Q, class End> void report_end(int, Q &, End, Rank<0>) {}
template <class Q> MZ_IF_VALID(some<Q>().back()) report_end(int site, Q &q, Back, Rank<1>) {
    mz_probe::report_entry(site, &q, q.back());
}
template <class Q> MZ_IF_VALID(*some<Q>().begin()) report_end(int site, Q &q, Front, Rank<1>) {
    mz_probe::report_entry(site, &q, *q.begin());
}
template <class Q> MZ_IF_VALID(some<Q>().front()) report_end(int site, Q &q, Front, Rank<2>) {
    mz_probe::report_entry(site, &q, q.front());
}
template <class Q> MZ_IF_VALID(some<Q>().top()) report_end(int site, Q &q, Front, Rank<3>) {
    mz_probe::report_entry(site, &q, q.top());
}

template <class Q, class End> Q &taking(int, End, Q &q, Rank<0>) { return q; }
template <class Q, class End> MZ_IF_STANDARD(Q, Q &) taking(int site, End end, Q &q, Rank<1>) {
    if (!q.empty()) mz_probe::report_end(site, q, end, Rank<3>());
    return q;
}

/* Stands in for a container during one call, so that braces still make an entry. */
#if __cplusplus >= 201103L
#define MZ_ADDS(put, emplace) \
    void put(Entry entry) { report_entry(site, &q, entry), q.put(static_cast<Entry &&>(entry)); } \
    template <class... Parts> void emplace(Parts &&...parts) { \
        Entry entry = make(static_cast<Parts &&>(parts)...); \
        put(static_cast<Entry &&>(entry)); \
    }
#define MZ_MAKES \
    static Entry make() { return Entry(); } \
    template <class... Parts> static Entry make(Parts &&...parts) { \
        Entry entry(static_cast<Parts &&>(parts)...); \
        return entry; \
    }
#else
#define MZ_ADDS(put, emplace) \
    void put(const Entry &entry) { report_entry(site, &q, entry), q.put(entry); }
#define MZ_MAKES
#endif

template <class Q> struct Queue {
    typedef typename Q::value_type Entry;
    int site;
    Q &q;
    MZ_MAKES
    MZ_ADDS(push, emplace)
    MZ_ADDS(push_back, emplace_back)
    MZ_ADDS(push_front, emplace_front)
};

/* A set or a map has two sites: one for use as a queue, and the next for use as a table. */
template <class Q> struct Table {
    typedef typename Q::value_type Entry;
    typedef typename Q::key_type Key;
    int site;
    Q &q;
    bool is_queue;

    template <class Map> MZ_IF_VALID(some<typename Map::mapped_type>())
    report_in(Map &map, const Key &key, Rank<1>) {
        if (!MZ_IS_ON) return;
        const typename Map::mapped_type &value = map.find(key)->second;
        mz_open(site + 1), mz_probe::show(key), mz_bar(), mz_probe::show(value), mz_close();
    }
    void report_in(Q &, const Key &key, Rank<0>) { mz_probe::report_key(site + 1, key, 1); }
    static const Key &key_of(const Key &key, Rank<1>) { return key; }
    static const Key &key_of(const Entry &entry, Rank<0>) { return entry.first; }

    __typeof__(some<Q>().insert(some<const Entry>())) insert(const Entry &entry) {
        __typeof__(q.insert(entry)) answer = q.insert(entry);
        if (is_queue) mz_probe::report_entry(site, &q, entry);
        else report_in(q, key_of(entry, Rank<1>()), Rank<1>());
        return answer;
    }
#if __cplusplus >= 201103L
    MZ_MAKES
    template <class... Parts>
    decltype(some<Q>().insert(some<const Entry>())) emplace(Parts &&...parts) {
        return insert(make(static_cast<Parts &&>(parts)...));
    }
#endif
};

template <class Q> struct Lookup {
    typedef typename Q::key_type Key;
    int site;
    Q &q;
    typename Q::size_type count(const Key &key) {
        mz_probe::report_key(site, key, q.count(key) != 0);
        return q.count(key);
    }
    bool contains(const Key &key) { return count(key) != 0; }
    __typeof__(some<Q>().begin()) find(const Key &key) { return count(key), q.find(key); }
};

#define MZ_IF_TABLE(Q, ...) typename If<sizeof(typename Q::key_type) != 0, __VA_ARGS__>::type

template <class Q> Q &adding(int, bool, Q &q, Rank<0>) { return q; }
template <class Q> MZ_IF_STANDARD(Q, Queue<Q>) adding(int site, bool, Q &q, Rank<1>) {
    Queue<Q> queue = {site, q};
    return queue;
}
template <class Q> MZ_IF_TABLE(Q, Table<Q>) adding(int site, bool is_queue, Q &q, Rank<2>) {
    Table<Q> table = {site, q, is_queue};
    return table;
}

template <class Q> Q &looking(int, Q &q, Rank<0>) { return q; }
template <class Q> MZ_IF_TABLE(Q, Lookup<Q>) looking(int site, Q &q, Rank<1>) {
    Lookup<Q> lookup = {site, q};
    return lookup;
}

/* The nodes of a linked list of the program's own count as one container. */
template <class T> T linked(int site, T node) {
    mz_probe::report_entry(site, 0, node);
    return node;
}

typedef Rank<2> Best;
}

#define MZ_HOLD(site, slot, ...) mz_probe::hold(site, slot, (__VA_ARGS__))
#define MZ_TEST(site, operands, ...) (mz_test(site, operands, (__VA_ARGS__) ? 1 : 0) != 0)
#define MZ_READ(site, indices, ...) mz_probe::element(site, indices, (__VA_ARGS__))
#define MZ_WRITE MZ_READ
#define MZ_STEP(site, indices, step, ...) mz_probe::stepped(site, indices, step, (__VA_ARGS__))
#define MZ_VARIABLE(site, name) mz_probe::report(site, "", name)
#define MZ_RESULT(site, ...) mz_probe::result(site, (__VA_ARGS__))
#define MZ_DECLARE(name) mz_probe::declare(&name)
#define MZ_ADD(site, is_queue, ...) mz_probe::adding(site, is_queue, __VA_ARGS__, mz_probe::Best())
#define MZ_TAKE(site, end, ...) \
    mz_probe::taking(site, mz_probe::end(), __VA_ARGS__, mz_probe::Best())
#define MZ_LINKED(site, ...) mz_probe::linked(site, (__VA_ARGS__))
#define MZ_VISIT(site, q, ...) mz_probe::open_entry(site, &q), __VA_ARGS__, mz_close()
#define MZ_LOOK(site, ...) mz_probe::looking(site, __VA_ARGS__, mz_probe::Best())
