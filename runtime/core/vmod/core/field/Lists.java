package vmod.core.field;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** What Python says with a comprehension. */
public final class Lists {
  private Lists() {}

  public static <T, R> List<R> map(Collection<T> items, Function<T, R> make) {
    return items.stream().map(make).collect(Collectors.toList());
  }

  public static <T> List<T> filter(Collection<T> items, Predicate<T> test) {
    return items.stream().filter(test).collect(Collectors.toList());
  }

  /** Null if none passes. */
  public static <T> T first(Collection<T> items, Predicate<T> test) {
    for (T each : items) {
      if (test.test(each)) {
        return each;
      }
    }
    return null;
  }

  public static <T> boolean any(Collection<T> items, Predicate<T> test) {
    return first(items, test) != null;
  }

  public static <T> int sum(Collection<T> items, ToIntFunction<T> amount) {
    return items.stream().mapToInt(amount).sum();
  }

  public static <T> String join(String between, Collection<T> items, Function<T, String> spell) {
    return String.join(between, map(items, spell));
  }
}
