package vmod.core;

/** What an action can have to report. `builder/rules/playing.py` explains each. */
public enum News {
  TURN,
  PHASE,
  BACK,
  UNPLACED,
  OPTION,
  HAPPENS,
  COMING,
  OFFERED,
  DECLINED,
  FORCED,
  NOBODY,
  PLACED,
  DELAYED,
  CARRIED_OUT,
  MET,
  ROLLED,
  ASKED,
  LOST,
  REGAINED,
  ELIMINATED,
  OUTSIDE,
  HELD,
  TRACK
}
