package vmod.core;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.xml.sax.SAXException;

/** One element of a compiled table. Ids hold no space, so a list of them is split at spaces. */
public final class Row {
  private final Element element;

  private Row(Element element) {
    this.element = element;
  }

  /** Opens a table by its name in the module. */
  public interface Source {
    InputStream open(String name) throws IOException;
  }

  public static Row read(Source source, String name) {
    try (InputStream stream = source.open(name)) {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      return new Row(factory.newDocumentBuilder().parse(stream).getDocumentElement());
    } catch (IOException | SAXException | ParserConfigurationException e) {
      throw new IllegalStateException("cannot read " + name, e);
    }
  }

  public String tag() {
    return element.getTagName();
  }

  public boolean has(String name) {
    return element.hasAttribute(name);
  }

  /** Empty if it is not given. */
  public String text(String name) {
    return element.getAttribute(name);
  }

  public int number(String name) {
    return has(name) ? Integer.parseInt(text(name)) : 0;
  }

  public boolean flag(String name) {
    return "true".equals(text(name));
  }

  public List<String> words(String name) {
    return text(name).isEmpty() ? List.of() : List.of(text(name).split(" "));
  }

  public int[] numbers(String name) {
    return words(name).stream().mapToInt(Integer::parseInt).toArray();
  }

  public Set<Integer> numberSet(String name) {
    return Arrays.stream(numbers(name)).boxed().collect(Collectors.toSet());
  }

  public List<Row> children() {
    List<Row> found = new ArrayList<>();
    for (org.w3c.dom.Node at = element.getFirstChild(); at != null; at = at.getNextSibling()) {
      if (at instanceof Element) {
        found.add(new Row((Element) at));
      }
    }
    return found;
  }

  public List<Row> children(String tag) {
    List<Row> found = children();
    found.removeIf(row -> !row.tag().equals(tag));
    return found;
  }

  public Row child(String tag) {
    return children(tag).get(0);
  }

  public <T> List<T> all(String tag, Function<Row, T> make) {
    return children(tag).stream().map(make).collect(Collectors.toList());
  }

  /** Null without such a child. */
  public <T> T optional(String tag, Function<Row, T> make) {
    return children(tag).stream().findFirst().map(make).orElse(null);
  }

  /** What `make` gives for each child with that tag, by its id and in order. */
  public <T> Map<String, T> byId(String tag, Function<Row, T> make) {
    Map<String, T> found = new LinkedHashMap<>();
    children(tag).forEach(row -> found.put(row.text("id"), make.apply(row)));
    return found;
  }

  /** How the tables and saved games spell a constant: `CARRY_OUT` is `carry-out`. */
  public static String spell(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static <E extends Enum<E>> E constant(Class<E> type, String spelled) {
    return Enum.valueOf(type, spelled.toUpperCase(Locale.ROOT).replace('-', '_'));
  }
}
