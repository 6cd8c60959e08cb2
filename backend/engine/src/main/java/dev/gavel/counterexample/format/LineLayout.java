package dev.gavel.counterexample.format;

import java.util.List;

/** How some lines of an input are arranged, whatever their tokens are. */
sealed interface LineLayout {
    /** So many tokens, which later sizes may depend on, and then a list of {@code size} groups of tokens. */
    record Line(int lead, SizeFormula size, int group) implements LineLayout {
        static Line of(int tokens) {
            return new Line(tokens, SizeFormula.constant(0), 0);
        }
    }

    /** A line whose first token says how many follow, such as a query of one of several kinds. */
    record Tagged() implements LineLayout {
        static final int MAX_TAGS = 12;
    }

    record Repeat(SizeFormula size, List<LineLayout> body) implements LineLayout {}
}
