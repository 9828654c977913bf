"""Finds the standard headers that a program forgot, from the names in its compiler's errors.

Headers include each other differently in each library, so such a program may compile on its judge.
"""

import re

from desktop_app.runner.source import C, Language

_OF_C = {
    "assert": "assert",
    "ctype": "isalpha isdigit isalnum islower isupper isspace tolower toupper",
    "limits": "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN SHRT_MAX CHAR_MAX",
    "math": "sqrt pow fabs floor ceil hypot log2 round INFINITY",
    "stdint": "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT32_MAX",
    "stdio": "printf scanf sscanf sprintf puts getchar putchar fgets freopen stdin stdout EOF",
    "stdlib": "abs malloc calloc realloc free exit atoi qsort rand system",
    "string": "memset memcpy memcmp memmove strlen strcmp strcpy strchr strcat",
}
_OF_CPP = {
    "algorithm": "sort stable_sort min max fill fill_n find count reverse unique copy swap "
    "min_element max_element lower_bound upper_bound next_permutation any_of all_of",
    "functional": "function greater less",
    "iomanip": "setw setfill setprecision",
    "iostream": "cin cout cerr endl ios ios_base",
    "limits": "numeric_limits",
    "numeric": "accumulate iota gcd",
    "queue": "queue priority_queue",
    "sstream": "stringstream istringstream ostringstream",
    "string": "string getline to_string stoi",
    "tuple": "tuple tie make_tuple",
    "utility": "pair make_pair",
    **{name: name for name in ("array", "bitset", "deque", "list", "map", "set", "stack")},
    **{name: name for name in ("unordered_map", "unordered_set", "vector")},
}
_HEADERS_OF_C = {f"{name}.h": names for name, names in _OF_C.items()} | {
    "stdbool.h": "bool true false"
}
_HEADERS_OF_CPP = {f"c{name}": names for name, names in _OF_C.items()} | _OF_CPP
_COMPLAINT = re.compile(
    r"error: (.*(?:declar|not a member|not name a|incomplete type|undefined template"
    r"|no (?:template|member|type) named|unknown type|no matching function).*)"
)


def missing_headers(errors: str, language: Language) -> list[str]:
    quoted = re.findall(r"'([^'\n]*)'", "\n".join(_COMPLAINT.findall(errors)))
    # Of a type such as `std::array<int, 3>` only the template counts.
    names = {found[1] for text in quoted if (found := re.match(r"(?:\w+::)*(\w+)", text))}
    headers = _HEADERS_OF_C if language is C else _HEADERS_OF_CPP
    return [header for header, declared in headers.items() if names.intersection(declared.split())]
