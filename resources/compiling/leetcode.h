/* What LeetCode gives a C++ solution: every header, and a way to call it on JSON input. */
#include <bits/stdc++.h>
#include <unistd.h>
using namespace std;

namespace mazesmith {

/* Moves past commas and blanks, up to the next value or the end of a list. */
inline void skip(const char *&at) {
    while (*at == ',' || isspace(*at)) ++at;
}

inline void parse(const char *&at, string &text) {
    if (*at != '"') {
        while (*at && !strchr(",]", *at)) text += *at++;
        return;
    }
    for (++at; *at != '"'; ++at) text += *at == '\\' ? *++at : *at;
    ++at;
}

inline void parse(const char *&at, char &letter) {
    string text;
    parse(at, text);
    letter = text[0];
}

[[noreturn]] inline void refuse() {
    fputs("The method's parameters do not fit this problem's input.\n", stderr);
    exit(1);
}

template <class Number> void parse(const char *&at, Number &number) {
    char *end;
    number = strtoll(at, &end, 10);
    if (end == at) refuse();
    at = end;
}

template <class Item> void parse(const char *&at, vector<Item> &items) {
    if (*at != '[') refuse();
    for (skip(++at); *at != ']'; skip(at)) {
        Item item{};
        parse(at, item);
        items.push_back(std::move(item));
    }
    ++at;
}

/* One word of the input. It becomes whatever type the method's parameter has. */
struct Argument {
    string text;
    shared_ptr<void> value;

    template <class Parameter> operator Parameter &() {
        auto parsed = make_shared<typename remove_const<Parameter>::type>();
        const char *at = text.c_str();
        parse(at, *parsed);
        value = parsed;
        return *parsed;
    }
};

inline vector<Argument> arguments() {
    vector<Argument> all(1);
    bool is_quoted = false, is_escaped = false;
    for (int next; (next = getchar()) != EOF;) {
        if (isspace(next) && !is_quoted) all.emplace_back();
        else all.back().text += char(next);
        is_quoted ^= next == '"' && !is_escaped;
        is_escaped = next == '\\' && !is_escaped;
    }
    return all;
}

inline string json(bool value, const string &) { return value ? "true" : "false"; }
inline string json(const string &text, const string &quote) { return quote + text + quote; }
template <class Number> string json(const Number &number, const string &) {
    return to_string(number);
}
template <class Item> string json(const vector<Item> &items, const string &) {
    string text;
    for (const Item &item : items) text += (text.empty() ? "" : ",") + json(item, "\"");
    return "[" + text + "]";
}

/* What a solution prints is no part of its answer, so it goes to standard error. */
static FILE *answers = [] {
    FILE *own = fdopen(dup(1), "w");
    dup2(2, 1);
    return own;
}();

template <class Call> int run(Call call, const char *quote) {
    vector<Argument> all = arguments();
    fprintf(answers, "%s\n", json(call(all), quote).c_str());
    return fflush(answers);
}

}

/* A main that was left in for trying the solution is not run. */
#define main unused_main
