package dev.gavel.checktestdata;

import java.util.BitSet;
import java.util.List;

/** A parsed regular expression. */
sealed interface PosixSyntax {
    int UNBOUNDED = -1;

    record OneOf(BitSet bytes) implements PosixSyntax {}

    /** {@code ^} holds where the match begins, and {@code $} where the input ends. */
    record Anchor(boolean start) implements PosixSyntax {}

    record Sequence(List<PosixSyntax> parts) implements PosixSyntax {}

    record Choice(List<PosixSyntax> options) implements PosixSyntax {}

    record Repetition(PosixSyntax body, int min, int max) implements PosixSyntax {}
}
