package dev.gavel.site.account.twostep;

import java.text.Normalizer;
import java.util.Locale;

/** What somebody typed for a code, without spaces and dashes, and with full-width characters made plain. */
record TypedCode(Kind kind, String text) {
    enum Kind {
        APP,
        RECOVERY,
        NEITHER
    }

    private static final int MAX_LENGTH = 100;

    static TypedCode of(String typed) {
        if (typed.length() > MAX_LENGTH) return new TypedCode(Kind.NEITHER, "");
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .replaceAll("[\\s\\p{Z}\\p{Pd}\\p{Cf}]", "")
                .toLowerCase(Locale.ROOT);
        if (text.matches("[0-9]{6}")) return new TypedCode(Kind.APP, text);
        return text.matches("[a-z0-9]{12}") ? new TypedCode(Kind.RECOVERY, text) : new TypedCode(Kind.NEITHER, "");
    }

    /** Leaves out the code. */
    @Override
    public String toString() {
        return kind.name();
    }
}
