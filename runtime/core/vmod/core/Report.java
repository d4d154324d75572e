package vmod.core;

/** One piece of news about an event, condition, option, piece, hex or track. */
public final class Report {
  public final News news;
  public final String subject;
  public final int number;

  Report(News news, String subject, int number) {
    this.news = news;
    this.subject = subject;
    this.number = number;
  }
}
