package dev.gavel.checktestdata;

/** Ends a run. Its message is a clause, to which the catcher adds the place. */
final class CtdFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean mismatch;

    private CtdFailure(String what, boolean mismatch) {
        // A search rejects thousands of inputs, and a stack trace would cost more than the run.
        super(what, null, false, false);
        this.mismatch = mismatch;
    }

    /** The input is not as the program demands. */
    static CtdFailure mismatch(String what) {
        return new CtdFailure(what, true);
    }

    /** The program has a mistake, or exceeds a limit. */
    static CtdFailure error(String what) {
        return new CtdFailure(what, false);
    }

    boolean isMismatch() {
        return mismatch;
    }
}
