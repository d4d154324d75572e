package vmod.core.field;

import java.util.Locale;

/** Points and strengths are whole numbers of `POINT`ths, so that Python and Java agree. */
public final class Points {
  public static final int POINT = 360;
  public static final int UNKNOWN = -1;
  public static final int UNLIMITED = 1 << 30;

  private Points() {}

  static int rounded(int value, String rounding) {
    if ("keep".equals(rounding)) {
      return value;
    }
    int lift = "up".equals(rounding) ? POINT - 1 : "nearest".equals(rounding) ? POINT / 2 : 0;
    return Math.floorDiv(value + lift, POINT) * POINT;
  }

  /** `2`, `0.5`, `1.33`. */
  public static String shown(int value) {
    long hundredths = (Math.abs(value) * 100L + POINT / 2) / POINT;
    String digits = String.format(Locale.ROOT, "%d.%02d", hundredths / 100, hundredths % 100);
    return (value < 0 ? "-" : "") + digits.replaceAll("\\.?0?0$", "");
  }

  public static String signed(int value) {
    return (value < 0 ? "" : "+") + shown(value);
  }
}
