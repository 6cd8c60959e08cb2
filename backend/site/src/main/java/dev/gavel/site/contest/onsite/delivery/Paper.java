package dev.gavel.site.contest.onsite.delivery;

/** A size of paper, in points. The names are stored. */
public enum Paper {
    A4("A4", 595.28f, 841.89f),
    LETTER("Letter", 612, 792);

    private final String label;
    private final float width;
    private final float height;

    Paper(String label, float width, float height) {
        this.label = label;
        this.width = width;
        this.height = height;
    }

    /** Also what CUPS calls it. */
    public String label() {
        return label;
    }

    public float width() {
        return width;
    }

    public float height() {
        return height;
    }
}
