package dev.gavel.standings;

/** The best first. */
public enum Medal {
    GOLD("Gold"),
    SILVER("Silver"),
    BRONZE("Bronze");

    private final String metal;

    Medal(String metal) {
        this.metal = metal;
    }

    /** In English, with a capital. */
    public String metal() {
        return metal;
    }
}
