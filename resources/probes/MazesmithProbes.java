import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.Character;
import java.lang.Class;
import java.lang.Number;
import java.lang.Object;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a probed Java program calls. It writes the format of watcher/record.py, in Java 8.
 *
 * <p>This class is appended to the user's file, with the imports above written out in full and the
 * limits filled in. It calls none of the program's methods, and writes each event at once.
 */
final class MazesmithProbes {
    // A probe's step is one of these, or else the position of an operand or key that is kept.
    static final int VALUE = -1, ELEMENT = -2, RAISED_VALUE = -3, LOWERED_VALUE = -4;
    static final int RAISED_ELEMENT = -5, LOWERED_ELEMENT = -6;
    // A queue's sites are consecutive: the push, then a write or a take, then a read.
    static final int PUSH = -7, PUSH_ALL = -8, ADDED = -9, TAKE = -10, GET = -11;
    static final int LOOP = -12, ITEM = -13;

    private static final int MOST_LISTED = 8, MOST_KEPT = 100000;
    private static final ArrayList<Kept> kept = new ArrayList<>();
    private static final Map<Object, Integer> numbers = new IdentityHashMap<>();
    private static final Map<Integer, Integer> families = new HashMap<>();
    private static final Map<Integer, Integer> loops = new HashMap<>();
    private static final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private static int eventsLeft = $MOST_EVENTS;
    private static FileOutputStream file;

    private static final class Kept {
        int site, position;
        Object value;
    }

    // Each type has its own overload, so that a probed expression keeps its type and its identity.
    static boolean probe(int site, int step, boolean v) { see(site, step, v); return v; }
    static byte probe(int site, int step, byte v) { see(site, step, v); return v; }
    static short probe(int site, int step, short v) { see(site, step, v); return v; }
    static char probe(int site, int step, char v) { see(site, step, v); return v; }
    static int probe(int site, int step, int v) { see(site, step, v); return v; }
    static long probe(int site, int step, long v) { see(site, step, v); return v; }
    static float probe(int site, int step, float v) { see(site, step, v); return v; }
    static double probe(int site, int step, double v) { see(site, step, v); return v; }
    static <T> T probe(int site, int step, T v) { see(site, step, v); return v; }

    static synchronized boolean test(int site, boolean outcome) {
        if (eventsLeft > 0) {
            StringBuilder line = new StringBuilder().append(site);
            line.append(outcome ? "\t1\t|" : "\t0\t|");
            for (Object operand : take(site)) line.append('\t').append(word(operand));
            emit(line);
        }
        return outcome;
    }

    /** Keep the container of a coming push or take. */
    static synchronized <T> T queue(int site, int position, T container) {
        if (!(container instanceof Set)) number(site, -1, container);
        return probe(site, position, container);
    }

    /** The lists that hold a search's levels in turn are one family, and share one number. */
    static synchronized <T> T level(int site, int family, T container) {
        number(site, family, container);
        return container;
    }

    private static synchronized void see(int site, int step, Object value) {
        if (eventsLeft <= 0) return;
        if (step >= 0) keep(site, step, value);
        else if (step == VALUE) report(site, Collections.emptyList(), value);
        else if (step == ELEMENT) report(site, take(site), value);
        else if (step == RAISED_ELEMENT) report(site, take(site), plus(value, 1));
        else if (step == LOWERED_ELEMENT) report(site, take(site), plus(value, -1));
        else if (step == RAISED_VALUE) see(site, VALUE, plus(value, 1));
        else if (step == LOWERED_VALUE) see(site, VALUE, plus(value, -1));
        else if (step == LOOP) loops.put(site, number(site, -1, value));
        else if (step == ITEM) reportEntry(site + 1, loops.get(site), value);
        else seeQueue(site, step, take(site), value);
    }

    private static void seeQueue(int site, int step, List<Object> keys, Object value) {
        Object argument = step == ADDED || step == GET ? removeLast(keys) : value;
        Object container = removeLast(keys);
        Integer number = numbers.get(container);
        if (step == TAKE) {
            reportEntry(site + 1, number, value);
        } else if (step == GET) {
            report(site + 2, with(keys, argument), value);
            reportEntry(site + 1, number, value);
        } else if (step == PUSH_ALL) {
            if (!isStandard(value) || !(value instanceof Collection)) return;
            for (Object entry : (Collection<?>) value) reportEntry(site, number, entry);
        } else {
            boolean isNew = step == PUSH || Boolean.TRUE.equals(value);
            if (container instanceof Set) {
                with(keys, argument);
                if (step == ADDED) report(site + 2, keys, !isNew);
                if (isNew) report(site + 1, keys, 1);
            }
            if (isNew) reportEntry(site, number, argument);
        }
    }

    /** When a container is first seen, what it holds is reported as pushed. */
    private static Integer number(int site, int family, Object container) {
        if (eventsLeft <= 0 || !(container instanceof Collection)) return null;
        if (!numbers.containsKey(container) && numbers.size() < $MOST_EVENTS) {
            Integer number = numbers.size() + 1;
            if (family >= 0 && !families.containsKey(family)) families.put(family, number);
            numbers.put(container, number = family >= 0 ? families.get(family) : number);
            if (site >= 0 && isStandard(container)) {
                for (Object entry : (Collection<?>) container) reportEntry(site, number, entry);
            }
        }
        return numbers.get(container);
    }

    private static void keep(int site, int position, Object value) {
        if (kept.size() > MOST_KEPT) kept.clear();
        Kept item = new Kept();
        item.site = site;
        item.position = position;
        item.value = value;
        kept.add(item);
    }

    /** Give what was kept for a site. Anything above it was left by an exception. */
    private static List<Object> take(int site) {
        List<Object> values = new ArrayList<>();
        while (!kept.isEmpty()) {
            Kept item = kept.remove(kept.size() - 1);
            if (item.site != site) continue;
            values.add(0, item.value);
            if (item.position == 0) break;
        }
        return values;
    }

    private static List<Object> with(List<Object> values, Object last) {
        values.add(last);
        return values;
    }

    private static Object removeLast(List<Object> values) {
        return values.isEmpty() ? null : values.remove(values.size() - 1);
    }

    private static Object plus(Object value, int change) {
        if (value instanceof Character) return (char) ((Character) value + change);
        if (value instanceof Byte) return (byte) ((Byte) value + change);
        if (value instanceof Short) return (short) ((Short) value + change);
        if (value instanceof Integer) return (Integer) value + change;
        if (value instanceof Long) return (Long) value + change;
        return ((Number) value).doubleValue() + change;
    }

    private static void reportEntry(int site, Integer number, Object entry) {
        if (number != null && entry != null) report(site, Collections.singletonList(number), entry);
    }

    private static void report(int site, List<?> keys, Object value) {
        if (eventsLeft <= 0) return;
        List<String> words = new ArrayList<>();
        for (Object key : keys) flatten(words, "", key, new ArrayList<Class<?>>());
        StringBuilder line = new StringBuilder().append(site);
        for (String word : words) line.append('\t').append(word);
        line.append("\t|");
        words.clear();
        flatten(words, "", value, new ArrayList<Class<?>>());
        for (String word : words) line.append('\t').append(word);
        emit(line);
    }

    private static void emit(StringBuilder line) {
        eventsLeft--;
        try {
            if (file == null) file = new FileOutputStream("$RECORD_FILE");
            file.write(line.append('\n').toString().getBytes("UTF-8"));
        } catch (IOException error) {
            eventsLeft = 0;
        }
    }

    /** Add a word for each field. The list called around has the classes that hold this value. */
    private static void flatten(List<String> words, String name, Object value, List<Class<?>> around) {
        if (words.size() >= $MOST_VALUES) return;
        Map<String, Object> parts = value == null || around.size() > 2 ? null : parts(value, around);
        if (parts == null || parts.isEmpty()) {
            words.add(name.isEmpty() ? word(value) : name.concat("=").concat(word(value)));
            return;
        }
        around.add(value.getClass());
        String prefix = name.isEmpty() ? "" : name.concat(".");
        for (Map.Entry<String, Object> part : parts.entrySet()) {
            flatten(words, prefix.concat(part.getKey()), part.getValue(), around);
        }
        around.remove(around.size() - 1);
    }

    private static Map<String, Object> parts(Object value, List<Class<?>> around) {
        if (value instanceof Number || value instanceof CharSequence || value instanceof Enum) return null;
        Map<String, Object> parts = new LinkedHashMap<>();
        List<Object> items = value instanceof Set ? null : items(value, around.isEmpty() ? MOST_LISTED : 3);
        if (items != null) {
            // A list inside an entry is a path or a set of keys, whose length varies.
            if (!around.isEmpty() && !value.getClass().isArray()) return null;
            for (Object item : items) parts.put(String.valueOf(parts.size()), item);
        } else if (value instanceof Map.Entry && isStandard(value)) {
            parts.put("key", ((Map.Entry<?, ?>) value).getKey());
            parts.put("value", ((Map.Entry<?, ?>) value).getValue());
        } else if (!around.contains(value.getClass())) {  // That would be a link to a parent.
            for (Field field : fieldsOf(value.getClass())) {
                try {
                    parts.put(field.getName(), field.get(value));
                } catch (IllegalAccessException error) {
                    return null;
                }
            }
        }
        return parts;
    }

    private static List<Field> fieldsOf(Class<?> type) {
        if (type == null) return Collections.emptyList();
        if (!fields.containsKey(type)) {
            List<Field> found = new ArrayList<>(fieldsOf(type.getSuperclass()));
            boolean isOwn = type.getClassLoader() != null;
            for (Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
                if (field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
                if (isOwn) field.setAccessible(true);
                found.add(field);
            }
            fields.put(type, found);
        }
        return fields.get(type);
    }

    /** Give the items of a short array or collection, or else null. */
    private static List<Object> items(Object value, int most) {
        if (value instanceof Collection && isStandard(value)) {
            Collection<?> all = (Collection<?>) value;
            try {
                return all.size() <= most ? new ArrayList<Object>(all) : null;
            } catch (RuntimeException error) {
                return null;  // It is a view of a list that has changed.
            }
        }
        if (!value.getClass().isArray() || Array.getLength(value) > most) return null;
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < Array.getLength(value); i++) items.add(Array.get(value, i));
        return items;
    }

    private static boolean isStandard(Object value) {
        return value != null && value.getClass().getClassLoader() == null;
    }

    private static String word(Object value) {
        if (value instanceof Boolean) return (Boolean) value ? "1" : "0";
        if (value instanceof Number && isStandard(value)) {
            long whole = ((Number) value).longValue();
            if (whole == ((Number) value).doubleValue()) return String.valueOf(whole);
        }
        String text = text(value, 0);
        if (text.length() > $LONGEST_TEXT) {  // The checksum keeps different keys apart.
            String checksum = Integer.toHexString(text.hashCode());
            text = text.substring(0, $LONGEST_TEXT - 11).concat("...").concat(checksum);
        }
        StringBuilder word = new StringBuilder(text.length() == 1 ? "'" : "\"");
        for (char each : text.toCharArray()) word.append(Character.isISOControl(each) ? ' ' : each);
        return word.toString();
    }

    private static String text(Object value, int depth) {
        if (value == null) return "null";
        if (value instanceof Enum) return ((Enum<?>) value).name();
        boolean isPlain = value instanceof CharSequence || value instanceof Character
            || value instanceof Number || value instanceof Boolean || value instanceof BitSet;
        if (isPlain && isStandard(value)) return value.toString();
        List<Object> items = depth < 2 ? items(value, 32) : null;
        if (items == null) return "<".concat(value.getClass().getSimpleName()).concat(">");
        List<String> texts = new ArrayList<>();
        for (Object item : items) texts.add(text(item, depth + 1));
        if (value instanceof Set) Collections.sort(texts);
        return texts.toString();
    }
}
