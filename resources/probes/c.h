/* The probes for C. Each evaluates its expression once, and passes the value on. Its first
   argument is a macro that gives the table of fields for any struct in scope. */
enum mz_Kind { MZ_OTHER, MZ_CHAR, MZ_SIGNED, MZ_UNSIGNED, MZ_DOUBLE, MZ_TEXT, MZ_INTS, MZ_POINTER };

struct mz_Field {
    const char *name;
    unsigned long long offset, size;
    enum mz_Kind kind;
    const struct mz_Field *fields;
};

/* These are expanded after the program's own macros, which may redefine `double` too. */
typedef double mz_Double;
#define MZ_IS(value, type) __builtin_types_compatible_p(__typeof__(value), type)
#define MZ_KIND(v) \
    (MZ_IS(v, char) ? MZ_CHAR \
     : MZ_IS(v, mz_Int) || MZ_IS(v, long long) || MZ_IS(v, long) || MZ_IS(v, short) || \
             MZ_IS(v, signed char) ? MZ_SIGNED \
     : __builtin_classify_type(v) >= 1 && __builtin_classify_type(v) <= 4 ? MZ_UNSIGNED \
     : MZ_IS(v, mz_Double) ? MZ_DOUBLE \
     : MZ_IS(v, char[]) ? MZ_TEXT \
     : MZ_IS(v, mz_Int[]) ? MZ_INTS \
     : __builtin_classify_type(v) == 5 ? MZ_POINTER : MZ_OTHER)
#define MZ_FIELDS_0(value) ((const struct mz_Field *)0)
#define MZ_FIELDS_OR(value, type, fields, otherwise) \
    __builtin_choose_expr(MZ_IS(value, type), fields, otherwise)
#define MZ_FIELD(known, type, field, name) \
    {name, __builtin_offsetof(type, field), sizeof(((type *)0)->field), \
     MZ_KIND(((type *)0)->field), known(((type *)0)->field)}

MZ_FUNCTION long long mz_number_at(const void *at, unsigned long long size, int is_signed) {
    signed char one;
    short two;
    int four;
    long long eight;
    switch (size) {
    case 1: return __builtin_memcpy(&one, at, 1), is_signed ? one : (unsigned char)one;
    case 2: return __builtin_memcpy(&two, at, 2), is_signed ? two : (unsigned short)two;
    case 4: return __builtin_memcpy(&four, at, 4), is_signed ? (long long)four : (unsigned)four;
    default: return __builtin_memcpy(&eight, at, 8), eight;
    }
}

MZ_FUNCTION void mz_show(const void *at, unsigned long long size, enum mz_Kind kind,
                         const struct mz_Field *fields) {
    const char *bytes = at;
    if (fields) {
        for (; fields->name; fields++) {
            int before = mz_enter(fields->name);
            mz_show(bytes + fields->offset, fields->size, fields->kind, fields->fields);
            mz_now.name_length = before;
        }
    } else if (kind == MZ_INTS && size <= MZ_SMALL_ARRAY * sizeof(int)) {
        for (unsigned index = 0; index < size / sizeof(int); index++) {
            int before = mz_enter(mz_digits(index));
            mz_integer(((const int *)at)[index]);
            mz_now.name_length = before;
        }
    } else if (kind == MZ_SIGNED || kind == MZ_UNSIGNED) {
        mz_integer(mz_number_at(at, size, kind == MZ_SIGNED));
    } else if (kind == MZ_CHAR) mz_character(*bytes);
    else if (kind == MZ_DOUBLE) mz_real(*(const double *)at);
    else if (kind == MZ_TEXT) mz_text(bytes, size);
    else mz_unknown();
}

#define MZ_SHOW(known, value) mz_show(&(value), sizeof(value), MZ_KIND(value), known(value))
#define MZ_REPORT(known, site, indices, value) \
    (MZ_IS_ON ? mz_open_element(site, indices), MZ_SHOW(known, value), mz_close() : (void)0)
/* The comma lets a bit-field be copied. */
#define MZ_COPY(...) __auto_type mz_copy = ((void)0, (__VA_ARGS__))

#define MZ_HOLD(known, site, slot, ...) ({ \
    MZ_COPY(__VA_ARGS__); \
    if (MZ_IS_ON) mz_start(), MZ_SHOW(known, mz_copy), mz_hold(site, slot); \
    mz_copy; })
#define MZ_TEST(known, site, operands, ...) mz_test(site, operands, (__VA_ARGS__) ? 1 : 0)
#define MZ_READ(known, site, indices, ...) (*({ \
    __auto_type mz_place = &(__VA_ARGS__); \
    MZ_REPORT(known, site, indices, *mz_place); \
    mz_place; }))
#define MZ_WRITE(known, site, indices, ...) ({ \
    MZ_COPY(__VA_ARGS__); \
    MZ_REPORT(known, site, indices, mz_copy); \
    mz_copy; })
#define MZ_STEP(known, site, indices, step, ...) ({ \
    MZ_COPY(__VA_ARGS__); \
    __typeof__(mz_copy) mz_next = mz_copy + step; \
    MZ_REPORT(known, site, indices, mz_next); \
    mz_copy; })
#define MZ_VARIABLE(known, site, name) MZ_WRITE(known, site, "", name)
/* The nodes of a linked list count as one container. */
#define MZ_LINKED(known, site, ...) ({ \
    MZ_COPY(__VA_ARGS__); \
    if (mz_copy) MZ_REPORT(known, site, "\t0", *mz_copy); \
    mz_copy; })
#define MZ_RESULT(known, site, ...) ({ \
    MZ_COPY(__VA_ARGS__); \
    const char *mz_printed = \
        _Generic(mz_copy, char *: mz_copy, const char *: mz_copy, default: 0); \
    if (mz_printed) mz_open_element(site, ""), mz_text(mz_printed, MZ_LONGEST_TEXT), mz_close(); \
    else MZ_REPORT(known, site, "", mz_copy); \
    mz_copy; })
