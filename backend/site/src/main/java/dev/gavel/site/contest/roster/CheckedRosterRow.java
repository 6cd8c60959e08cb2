package dev.gavel.site.contest.roster;

import static java.util.Objects.requireNonNull;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.PersonalDetails;
import dev.gavel.site.account.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A person of a sheet, their account, and what the checks have said of them. */
final class CheckedRosterRow {
    private final RosterRow person;
    private final boolean chosenUsername;
    private final List<String> errors = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private @Nullable Account account;
    private String username;
    private boolean sharesDetails;
    private boolean byLoginAlone;

    /** @param chosenUsername see {@link RosterFile#chosenUsername} */
    CheckedRosterRow(RosterRow person, boolean chosenUsername) {
        this.person = person;
        this.chosenUsername = chosenUsername;
        this.username = person.username();
    }

    public RosterRow person() {
        return person;
    }

    /** Null if it has yet to be made. */
    public @Nullable Account account() {
        return account;
    }

    /** That of the account, or the one that it will be made with. */
    public String username() {
        return username;
    }

    public List<String> errors() {
        return errors;
    }

    public List<String> notes() {
        return notes;
    }

    /** For once every account is made. */
    long accountId() {
        return requireNonNull(account).id();
    }

    /** Whether the target's staff will see the account's details; see {@link MemberDetails}. */
    boolean sharesDetails() {
        return sharesDetails && !mayBeAStranger();
    }

    /** What the account may be given, and its owner so learn. */
    PersonalDetails detailsForAccount() {
        return byLoginAlone ? PersonalDetails.NONE : person.details();
    }

    /** Empty for none. A member sees the name under which a group lists them. */
    String nameInGroup() {
        return mayBeAStranger() ? "" : person.get(RosterColumn.NAME);
    }

    private boolean mayBeAStranger() {
        return byLoginAlone && !chosenUsername;
    }

    /** A sheet never changes the password of an author or an admin. */
    boolean renewable() {
        return account != null && account.role() == Role.USER;
    }

    /** Whether a mail could take the place of a password slip. */
    boolean invitable() {
        return account == null
                && person.email().isPresent()
                && person.given(RosterColumn.PASSWORD).isEmpty();
    }

    void belongsTo(Account found) {
        account = found;
        username = found.username();
    }

    void willBeCalled(String made) {
        username = made;
    }

    /** Whether nothing but a username, which anyone could have registered, says that the account is this person's. */
    boolean isByLoginAlone() {
        return byLoginAlone;
    }

    void foundByLoginAlone() {
        byLoginAlone = true;
        note("Found by the username alone.");
    }

    void vouchFor() {
        byLoginAlone = false;
    }

    void shareDetails() {
        sharesDetails = true;
    }

    void refuse(String why) {
        errors.add(why);
    }

    void note(String what) {
        notes.add(what);
    }
}
