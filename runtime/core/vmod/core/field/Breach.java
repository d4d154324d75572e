package vmod.core.field;

/** Why the rules forbid something. */
public final class Breach {
  public final String code;
  public final String text;
  public final String rule;
  /** Whether it rests on terrain that nobody has confirmed. */
  public final boolean inferred;

  Breach(String code, String text, String rule, boolean inferred) {
    this.code = code;
    this.text = text;
    this.rule = rule;
    this.inferred = inferred;
  }

  Breach(String code, String text, String rule) {
    this(code, text, rule, false);
  }
}
