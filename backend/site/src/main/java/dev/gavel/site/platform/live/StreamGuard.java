package dev.gavel.site.platform.live;

/** Ends an open stream whose reader has lost the right to be on the site. */
public interface StreamGuard {
    /** Asked on the request's thread, before each write. */
    boolean mayGoOn();

    /** Has {@code wake} called whenever the answer may have become no. */
    void onChange(Runnable wake);
}
