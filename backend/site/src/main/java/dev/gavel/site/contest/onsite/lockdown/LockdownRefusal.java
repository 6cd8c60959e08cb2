package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.platform.translation.Messages;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why a lockdown turns a request away. */
enum LockdownRefusal {
    OUTSIDE_RANGES(SignInEvent.OUTSIDE_RANGES),
    NOT_OWN_ADDRESS(SignInEvent.NOT_OWN_ADDRESS),
    TOKEN(SignInEvent.TOKEN),
    /** A program that is not where the account's one session is. */
    SECOND_MACHINE(SignInEvent.SECOND_MACHINE),
    /** A browser that does not have the account's one session, or whose sign-in by address has lapsed. */
    SESSION_ENDED(null),
    NOT_AGREED(null),
    SITE_CLOSED(null),
    ROOM_CLOSED(null),
    ENTRANTS_ONLY(null),
    NO_LATE_ENTRY(null);

    private final @Nullable SignInEvent event;

    LockdownRefusal(@Nullable SignInEvent event) {
        this.event = event;
    }

    /** What the jury is shown, if it is told at all. */
    Optional<SignInEvent> event() {
        return Optional.ofNullable(event);
    }

    String message(String address) {
        return switch (this) {
            case OUTSIDE_RANGES -> Messages.text("lockdown.outside-ranges", address);
            case NOT_OWN_ADDRESS -> Messages.text("lockdown.not-own-address", address);
            case TOKEN -> Messages.text("lockdown.token");
            case SECOND_MACHINE -> Messages.text("lockdown.second-machine");
            case SESSION_ENDED -> Messages.text("lockdown.other-session");
            case NOT_AGREED -> Messages.text("lockdown.not-agreed");
            case SITE_CLOSED -> Messages.text("lockdown.site-closed");
            case ROOM_CLOSED -> Messages.text("lockdown.room-closed");
            case ENTRANTS_ONLY -> Messages.text("lockdown.entrants-only");
            case NO_LATE_ENTRY -> Messages.text("lockdown.no-late-entry");
        };
    }
}
