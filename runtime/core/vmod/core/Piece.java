package vmod.core;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** A unit or marker. */
public final class Piece {
  public static final String HELD = "held";
  public static final String RELEASE = "release";
  public static final String WITHDRAW = "withdraw";

  /** The id of the counter that it is, or is a copy of; "" for a marker. */
  public final String counter;
  /** The id of the marker that it is; "" for a unit. */
  public String marker = "";
  public Place place;
  public int losses;
  public final SortedSet<String> statuses = new TreeSet<>();
  /** The id of the formation that commands it. */
  public String attached = "";
  /** What an event asks of it, or "". */
  public String call = "";

  public Piece(String counter, Place place) {
    this.counter = counter;
    this.place = place;
  }

  public boolean isUnit() {
    return !counter.isEmpty();
  }

  public boolean isOnMap() {
    return place.hex != Place.NO_HEX;
  }

  /** All but what it is and its place, as a saved game spells it. */
  public String state() {
    return String.join(",", "" + losses, String.join(" ", statuses), attached, call);
  }

  public Piece withState(String state) {
    String[] fields = state.split(",", -1);
    losses = Integer.parseInt(fields[0]);
    if (!fields[1].isEmpty()) {
      statuses.addAll(List.of(fields[1].split(" ")));
    }
    attached = fields[2];
    call = fields[3];
    return this;
  }
}
