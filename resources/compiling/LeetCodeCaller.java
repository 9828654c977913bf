package mazesmith;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.regex.*;

/**
 * Calls a Solution as LeetCode does. The arguments are the method's name, and the quote to put
 * around a string that is returned.
 */
public class LeetCodeCaller {
    private static final Pattern TOKEN =
        Pattern.compile("\"((?:\\\\.|[^\"\\\\])*+)\"|[\\[\\]]|[-\\w]+");

    public static void main(String[] options) throws Throwable {
        Scanner input = new Scanner(System.in).useDelimiter("\\A");
        List<Object> values = listOf(TOKEN.matcher(input.next()));
        PrintStream out = System.out;
        System.setOut(System.err); // What a solution prints is no part of its answer.
        Class<?> solution = Class.forName("Solution");
        Constructor<?> constructor = solution.getDeclaredConstructor();
        constructor.setAccessible(true);
        for (Method method : solution.getDeclaredMethods()) {
            Object[] arguments = argumentsFor(method, values);
            if (!method.getName().equals(options[0]) || arguments == null) continue;
            method.setAccessible(true);
            try {
                out.println(json(method.invoke(constructor.newInstance(), arguments), options[1]));
            } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
            }
            return;
        }
        System.err.println("The method's parameters do not fit this problem's input.");
        System.exit(1);
    }

    /** Reads strings and lists of them, up to a closing bracket or the end. */
    private static List<Object> listOf(Matcher tokens) {
        List<Object> items = new ArrayList<>();
        while (tokens.find() && !tokens.group().equals("]")) {
            if (tokens.group(1) != null) items.add(tokens.group(1).replaceAll("\\\\(.)", "$1"));
            else items.add(tokens.group().equals("[") ? listOf(tokens) : tokens.group());
        }
        return items;
    }

    /** Returns null if the values do not fit the method's parameters. */
    private static Object[] argumentsFor(Method method, List<Object> values) {
        Type[] types = method.getGenericParameterTypes();
        if (types.length != values.size()) return null;
        Object[] arguments = new Object[types.length];
        try {
            for (int i = 0; i < types.length; i++) arguments[i] = convert(values.get(i), types[i]);
        } catch (ClassCastException | IllegalArgumentException unfit) {
            return null;
        }
        return arguments;
    }

    private static Object convert(Object value, Type type) {
        if (type == int.class || type == Integer.class) return Integer.valueOf((String) value);
        if (type == long.class || type == Long.class) return Long.valueOf((String) value);
        if (type == char.class || type == Character.class) return ((String) value).charAt(0);
        if (type == String.class) return (String) value;
        List<?> items = (List<?>) value;
        if (type instanceof ParameterizedType) {
            List<Object> list = new ArrayList<>();
            for (Object item : items)
                list.add(convert(item, ((ParameterizedType) type).getActualTypeArguments()[0]));
            return list;
        }
        Class<?> itemType = ((Class<?>) type).getComponentType();
        if (itemType == null) throw new IllegalArgumentException();
        Object array = Array.newInstance(itemType, items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, convert(items.get(i), itemType));
        return array;
    }

    private static String json(Object value, String quote) {
        if (value instanceof String) return quote + value + quote;
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value == null || !value.getClass().isArray()) return String.valueOf(value);
        StringJoiner items = new StringJoiner(",", "[", "]");
        for (int i = 0; i < Array.getLength(value); i++) items.add(json(Array.get(value, i), "\""));
        return items.toString();
    }
}
