package dev.gavel.site.platform.web;

import java.util.List;

/** Styles, scripts and images, which are the same for everyone and need no database. */
public final class Assets {
    public static final List<String> PATTERNS = List.of("/css/**", "/js/**", "/img/**", "/webjars/**");

    /**
     * The content security policy of a file that a user gave. An SVG that is opened by itself then runs no script,
     * fetches nothing, and does not have our origin.
     */
    public static final String UPLOAD_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

    private Assets() {}
}
