package dev.gavel.counterexample.format;

import java.util.List;

/** How some lines of an input are arranged, whatever their tokens are. An {@code id} tells like lines apart. */
sealed interface LineLayout {
    /** More tokens than these on a line are a list, and not fields with a meaning each. */
    int MAX_FIELDS = 12;

    int MAX_WORD_LENGTH = 40;

    /** So many tokens, which later sizes may depend on, and then a list of {@code size} groups of tokens. */
    record Line(int id, int lead, SizeFormula size, int group) implements LineLayout {}

    /** A line whose first token says how many follow, such as a query of one of several kinds. */
    record Tagged(int id) implements LineLayout {
        static final int MAX_TAGS = 12;
    }

    record Repeat(SizeFormula size, List<LineLayout> body) implements LineLayout {}
}
