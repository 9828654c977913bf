/* Flattens any C++ value into fields. Standard types are known by their members, as no header is
   included. It is C++98, with more for later standards. */
namespace mz_probe {

/* Of the overloads that suit a type, the one with the highest rank is chosen. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool, class T = void> struct If {};
template <class T> struct If<true, T> { typedef T type; };
template <class T> struct IsClass { enum { value = __is_class(T) }; };
template <class T> T &some();
#define MZ_IF_VALID(...) typename If<sizeof((__VA_ARGS__), 0) != 0>::type

template <class T> void show(const T &value);

template <class T> void field(const char *name, const T &value) {
    int before = mz_enter(name);
    mz_probe::show(value);
    mz_now.name_length = before;
}

template <class T> void show_items(const T &items, unsigned long long count) {
    if (count > MZ_SMALL_ARRAY) return mz_unknown();
    for (unsigned at = 0; at < count; at++) mz_probe::field(mz_digits(at), items[at]);
}

template <class T> void show_as(const T &, Rank<0>) { mz_unknown(); }

template <class T>
typename If<!IsClass<T>::value && sizeof(static_cast<long long>(some<T>()))>::type
show_as(const T &number, Rank<1>) {
    mz_integer(static_cast<long long>(number));
}

/* A reference to one bit of a vector<bool> or a bitset. */
template <class T> MZ_IF_VALID(some<T>().flip(), bool(some<T>())) show_as(const T &bit, Rank<2>) {
    mz_integer(bool(bit));
}

template <class T>
MZ_IF_VALID(some<typename T::const_iterator>() + 1) show_as(const T &items, Rank<3>) {
    mz_probe::show_items(items.begin(), items.size());
}

template <class T> MZ_IF_VALID(some<T>().to_ulong()) show_as(const T &bits, Rank<4>) {
    long long number = 0;
    if (bits.size() > 64) return mz_unknown();
    for (unsigned at = 0; at < bits.size(); at++) number |= (unsigned long long)bits[at] << at;
    mz_integer(number);
}

template <class T> MZ_IF_VALID(mz_text(some<T>().c_str(), 0)) show_as(const T &text, Rank<5>) {
    mz_text(text.c_str(), text.size());
}

#if __cplusplus >= 201103L
template <int> void get(); /* With this, std::get is found through its argument. */

template <int At, int Count> struct Tuple {
    template <class T> static void show(const T &tuple) {
        mz_probe::field(mz_digits(At), get<At>(tuple));
        Tuple<At + 1, Count>::show(tuple);
    }
};
template <int Count> struct Tuple<Count, Count> {
    template <class T> static void show(const T &) {}
};

template <template <class...> class T, class... Parts>
auto show_as(const T<Parts...> &tuple, Rank<6>) -> decltype(void(get<0>(tuple))) {
    Tuple<0, sizeof...(Parts)>::show(tuple);
}
#endif

template <class T> MZ_IF_VALID(some<typename T::first_type>()) show_as(const T &pair, Rank<7>) {
    mz_probe::field("first", pair.first);
    mz_probe::field("second", pair.second);
}

/* The program's own structs are given this member. */
template <class T> MZ_IF_VALID(some<T>().mz_show()) show_as(const T &own, Rank<8>) {
    own.mz_show();
}

template <class T, __SIZE_TYPE__ N> void show_as(const T (&items)[N], Rank<9>) {
    mz_probe::show_items(items, N);
}
template <__SIZE_TYPE__ N> void show_as(const char (&text)[N], Rank<10>) { mz_text(text, N); }

template <class T> void show_exact(const T &value) { mz_probe::show_as(value, Rank<10>()); }
inline void show_exact(const char &letter) { mz_character(letter); }
inline void show_exact(const float &number) { mz_real(number); }
inline void show_exact(const double &number) { mz_real(number); }
inline void show_exact(const long double &number) { mz_real(number); }

template <class T> __attribute__((noinline)) void show(const T &value) {
    mz_probe::show_exact(value);
}

/* A pointer is followed only where it is known to be in use: in a queue, or as printed text. */
template <class T> void show_entry(const T &entry, Rank<0>) { mz_probe::show(entry); }
template <class T> MZ_IF_VALID(some<T>()->mz_show()) show_entry(const T &entry, Rank<1>) {
    if (entry) entry->mz_show();
}
template <class T> void show_result(const T &value) { mz_probe::show(value); }
inline void show_result(const char *text) { mz_text(text, MZ_LONGEST_TEXT); }
inline void show_result(char *text) { mz_text(text, MZ_LONGEST_TEXT); }

}
