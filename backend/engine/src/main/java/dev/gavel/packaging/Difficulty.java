package dev.gavel.packaging;

import java.util.Locale;

/** How hard its author thinks a problem is. The site stores these names. */
public enum Difficulty {
    EASY("Easy"),
    MEDIUM("Medium"),
    HARD("Hard");

    private final String label;

    Difficulty(String label) {
        this.label = label;
    }

    /** Its name in lower case, as addresses, styles and messages have it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String label() {
        return label;
    }
}
