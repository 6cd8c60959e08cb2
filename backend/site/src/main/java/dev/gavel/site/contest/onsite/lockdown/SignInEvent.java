package dev.gavel.site.contest.onsite.lockdown;

/** What the jury is told of an account. The names are stored. */
enum SignInEvent {
    SIGNED_IN("Signed in", false),
    SIGNED_IN_BY_ADDRESS("Signed in by address", false),
    ENDED_OTHER_SESSION("Ended another session", false),
    MOVED("Changed address", false),
    OUTSIDE_RANGES("Refused: outside the ranges", true),
    NOT_OWN_ADDRESS("Refused: not its own address", true),
    TOKEN("Refused: an API token", true),
    SECOND_MACHINE("Refused: a program on a second machine", true);

    private final String label;
    private final boolean refusal;

    SignInEvent(String label, boolean refusal) {
        this.label = label;
        this.refusal = refusal;
    }

    public String label() {
        return label;
    }

    public boolean isRefusal() {
        return refusal;
    }
}
