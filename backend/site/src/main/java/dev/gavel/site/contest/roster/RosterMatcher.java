package dev.gavel.site.contest.roster;

import static dev.gavel.site.contest.roster.RosterColumn.EXTERNAL_ID;
import static dev.gavel.site.contest.roster.RosterColumn.NAME;

import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.BulkAccounts;
import dev.gavel.site.account.BulkAccounts.Known;
import dev.gavel.site.account.PersonalDetails;
import dev.gavel.site.account.Usernames;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.web.Cleaning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds the account of each row of one sheet.
 *
 * <p>An admin's row is found by its external id, its address or its username, and where these disagree it is refused.
 * An address counts if it is verified or an admin gave it, and never if the owner merely typed it. Anyone can
 * register a pupil's login, so a username proves who has an account only if an admin made that account.
 *
 * <p>Anyone else must learn nothing that their sheet does not show them to know, and student numbers can be counted
 * through. So their row is found by an id or an address only if a second detail agrees, no disagreement is reported,
 * and a row that is not found gets the same words whatever the cause.
 */
final class RosterMatcher {
    private final RosterFile roster;
    private final Map<String, Known> byUsername = new HashMap<>();
    private final Map<String, Known> byExternalId = new HashMap<>();
    private final Map<String, Known> byVerifiedEmail = new HashMap<>();
    private final Map<String, List<Known>> byListedEmail = new HashMap<>();
    private boolean guessed;
    private int failedGuesses;

    RosterMatcher(RosterFile roster, BulkAccounts stored) {
        this.roster = roster;
        List<RosterRow> people = roster.people();
        for (Known known : stored.find(
                people.stream().map(RosterRow::username).toList(),
                people.stream().flatMap(person -> person.email().stream()).toList(),
                people.stream()
                        .flatMap(person -> person.given(EXTERNAL_ID).stream())
                        .toList())) {
            byUsername.put(key(known.account().username()), known);
            String id = known.details().externalId();
            if (id != null) byExternalId.put(key(id), known);
            known.details().verifiedEmail().ifPresent(address -> byVerifiedEmail.put(key(address), known));
            String listed = known.listedEmail();
            if (listed != null)
                byListedEmail
                        .computeIfAbsent(key(listed), _ -> new ArrayList<>())
                        .add(known);
        }
    }

    /** A line for each row. A line without an account and without errors is someone new. */
    List<CheckedRosterRow> match(Viewer viewer) {
        List<CheckedRosterRow> lines = roster.people().stream()
                .map(person -> new CheckedRosterRow(person, roster.chosenUsername(person)))
                .toList();
        refuseRepeats(lines);
        Map<Long, RosterRow> firstWithAccount = new HashMap<>();
        for (CheckedRosterRow line : lines) {
            RosterRow person = line.person();
            if (roster.chosenUsername(person))
                Accounts.objection(person.username()).ifPresent(line::refuse);
            else if (!isIdentifiable(person)) line.refuse(whyUnidentifiable(person));
            if (!line.errors().isEmpty()) continue;
            if (MemberDetails.vouchesForAnyone(viewer)) line.shareDetails();
            Known found = viewer.isAdmin() ? forAdmin(line) : forStaff(line);
            if (found == null) continue;
            line.belongsTo(found.account());
            if (found.erased()) line.refuse("This account has been erased.");
            RosterRow first = firstWithAccount.putIfAbsent(found.account().id(), person);
            if (first != null) line.refuse("Row %d is the account “%s” too.".formatted(first.row(), line.username()));
        }
        return lines;
    }

    /**
     * How many ids and addresses that someone other than an admin asked for led to nobody, and one if all were right.
     * Otherwise, past the limit, being refused would still tell a wrong guess from a right one.
     */
    int countedGuesses() {
        return guessed ? Math.max(1, failedGuesses) : 0;
    }

    /** Gives the new people whose row has no username that fits one that nobody has. */
    void makeUsernames(List<CheckedRosterRow> lines, Usernames usernames) {
        List<CheckedRosterRow> nameless = lines.stream()
                .filter(line -> line.account() == null && line.errors().isEmpty() && !keepsUsername(line.person()))
                .toList();
        List<String> made = usernames.suggest(
                nameless.stream()
                        .map(CheckedRosterRow::person)
                        .map(it ->
                                new Usernames.Hints(null, it.email().orElse(null), it.get(NAME), it.get(EXTERNAL_ID)))
                        .toList(),
                roster.people().stream().map(RosterRow::username).toList());
        for (int i = 0; i < made.size(); i++) {
            nameless.get(i).willBeCalled(made.get(i));
            nameless.get(i).note("Gets this username.");
        }
    }

    private @Nullable Known forAdmin(CheckedRosterRow line) {
        RosterRow person = line.person();
        Known withId = withExternalId(person);
        Known found;
        if (roster.chosenUsername(person)) {
            found = byUsername.get(person.key());
            if (withId != null && !withId.equals(found)) {
                line.refuse("This external id is that of the account “%s”.".formatted(username(withId)));
            } else if (found != null && hasAnotherId(found, person)) {
                line.refuse("This account has another external id, “%s”."
                        .formatted(found.details().externalId()));
            } else if (found == null) {
                Accounts.objectionToNew(person.username()).ifPresent(line::refuse);
            } else if (withId == null && !hasAddress(found, person)) {
                foundByLogin(line, found);
            }
        } else {
            found = withId != null ? withId : byAddressOrLogin(line);
        }
        Known verified = withVerifiedEmail(person);
        // Brothers and sisters may be listed under one parent's address, which only one of them can verify.
        boolean listedSo = found != null && withListedEmail(person).contains(found);
        if (verified != null
                && !verified.equals(found)
                && !listedSo
                && line.errors().isEmpty()) {
            line.refuse("This address is the confirmed one of the account “%s”, %s."
                    .formatted(username(verified), howItDiffers(verified, found, person)));
        }
        return found;
    }

    private @Nullable Known byAddressOrLogin(CheckedRosterRow line) {
        RosterRow person = line.person();
        Known login = withLogin(person);
        if (login != null && hasAnotherId(login, person)) login = null;
        Known verified = withVerifiedEmail(person);
        List<Known> listed = withListedEmail(person).stream()
                .filter(known -> !hasAnotherId(known, person))
                .toList();
        if (login != null && listed.contains(login)) return login;
        if (listed.size() > 1) {
            line.refuse(
                    "The accounts “%s” and “%s” are both listed with this address. Add a username or an external id."
                            .formatted(username(listed.get(0)), username(listed.get(1))));
            return null;
        }
        if (verified != null && !hasAnotherId(verified, person)) return verified;
        if (!listed.isEmpty()) return listed.getFirst();
        if (login == null) return null;
        String name = login.details().name();
        if (name == null || mayBeOneName(name, person.get(NAME))) {
            foundByLogin(line, login);
        } else {
            line.refuse(
                    ("The account with this username is called “%s”. If that is this person, give it their external id"
                                    + " or address on its page. If not, take the login out of this row.")
                            .formatted(name));
        }
        return login;
    }

    private static void foundByLogin(CheckedRosterRow line, Known found) {
        if (!found.madeByAdmin() && !line.person().details().equals(PersonalDetails.NONE)) line.foundByLoginAlone();
    }

    private @Nullable Known forStaff(CheckedRosterRow line) {
        RosterRow person = line.person();
        boolean guesses = !roster.chosenUsername(person)
                && (person.email().isPresent() || person.given(EXTERNAL_ID).isPresent());
        if (guesses) {
            guessed = true;
            List<Known> recognised = Stream.concat(
                            Stream.of(withExternalId(person), withVerifiedEmail(person)),
                            withListedEmail(person).stream())
                    .filter(Objects::nonNull)
                    .filter(known -> isRecognised(known, person))
                    .distinct()
                    .toList();
            if (recognised.size() == 1) {
                line.shareDetails();
                return recognised.getFirst();
            }
            failedGuesses++;
        }
        Known named = roster.chosenUsername(person) ? byUsername.get(person.key()) : withLogin(person);
        if (named == null) {
            line.refuse(
                    guesses
                            ? "No account has these details, and only an admin can make one."
                                    + " If the person has an account, give its username."
                            : "There is no such account, and only an admin can make one.");
        } else if (!roster.chosenUsername(person)) {
            foundByLogin(line, named);
        }
        return named;
    }

    /** Two details agree, or the address does and the account has nothing else that could. */
    private boolean isRecognised(Known known, RosterRow person) {
        boolean id = known.equals(withExternalId(person));
        boolean address = hasAddress(known, person);
        String name = known.details().name();
        if (name == null) return address && (id || known.details().externalId() == null);
        int[] letters = letters(name);
        return (id && address) || (letters.length > 0 && Arrays.equals(letters, letters(person.get(NAME))));
    }

    private boolean hasAddress(Known known, RosterRow person) {
        return known.equals(withVerifiedEmail(person))
                || withListedEmail(person).contains(known);
    }

    private void refuseRepeats(List<CheckedRosterRow> lines) {
        Map<String, RosterRow> usernames = new HashMap<>();
        Map<String, RosterRow> ids = new HashMap<>();
        Map<String, RosterRow> addresses = new HashMap<>();
        for (CheckedRosterRow line : lines) {
            RosterRow person = line.person();
            RosterRow sameUsername = earlier(usernames, person.given(RosterColumn.USERNAME), person);
            RosterRow sameId = earlier(ids, person.given(EXTERNAL_ID), person);
            RosterRow sameAddress = earlier(addresses, person.email(), person);
            if (sameUsername != null) {
                boolean sameCase = sameUsername.username().equals(person.username());
                line.refuse("Row %d has “%s” already%s."
                        .formatted(
                                sameUsername.row(),
                                sameUsername.username(),
                                sameCase ? "" : ", and letter case makes no difference"));
            } else if (sameId != null) {
                line.refuse("Row %d has this external id already.".formatted(sameId.row()));
            } else if (sameAddress != null && (hasOnlyAddress(person) || hasOnlyAddress(sameAddress))) {
                line.refuse("Row %d has this address already, and nothing else tells the two apart."
                        .formatted(sameAddress.row()));
            }
        }
    }

    private static @Nullable RosterRow earlier(Map<String, RosterRow> seen, Optional<String> cell, RosterRow person) {
        return cell.map(text -> seen.putIfAbsent(key(text), person)).orElse(null);
    }

    private boolean hasOnlyAddress(RosterRow person) {
        return !roster.chosenUsername(person) && person.given(EXTERNAL_ID).isEmpty();
    }

    /** Whether a second import would find the account that this one makes. */
    private boolean isIdentifiable(RosterRow person) {
        return person.given(EXTERNAL_ID).isPresent()
                || person.email().isPresent()
                || withLogin(person) != null
                || keepsUsername(person);
    }

    private String whyUnidentifiable(RosterRow person) {
        if (person.given(RosterColumn.EMAIL).isPresent()) {
            return "This is not an email address, and the row has no username or external id.";
        }
        if (!person.username().isEmpty()) {
            return "This login cannot be a username, and the row has no address or external id.";
        }
        return roster.has(RosterColumn.EMAIL) || roster.has(EXTERNAL_ID)
                ? "The row has no username, address or external id."
                : "The username is missing.";
    }

    private boolean keepsUsername(RosterRow person) {
        return roster.chosenUsername(person)
                || (Usernames.isFit(person.username(), person.get(EXTERNAL_ID))
                        && !byUsername.containsKey(person.key()));
    }

    /** Another system's “admin” is not ours. */
    private @Nullable Known withLogin(RosterRow person) {
        return Usernames.isFit(person.username(), null) ? byUsername.get(person.key()) : null;
    }

    private @Nullable Known withExternalId(RosterRow person) {
        return byExternalId.get(key(person.get(EXTERNAL_ID)));
    }

    private @Nullable Known withVerifiedEmail(RosterRow person) {
        return byVerifiedEmail.get(key(person.email().orElse("")));
    }

    private List<Known> withListedEmail(RosterRow person) {
        return byListedEmail.getOrDefault(key(person.email().orElse("")), List.of());
    }

    private static boolean hasAnotherId(Known known, RosterRow person) {
        String stored = known.details().externalId();
        return stored != null
                && person.given(EXTERNAL_ID)
                        .filter(id -> !key(id).equals(key(stored)))
                        .isPresent();
    }

    private static String howItDiffers(Known verified, @Nullable Known found, RosterRow person) {
        if (found != null) return "but the rest of the row is “%s”".formatted(username(found));
        return hasAnotherId(verified, person) ? "which has another external id" : "so give that username, or none";
    }

    /** Allows for a middle name that only one of them has. */
    private static boolean mayBeOneName(String one, String other) {
        return Arrays.equals(letters(one), letters(other))
                || words(one).containsAll(words(other))
                || words(other).containsAll(words(one));
    }

    private static List<String> words(String name) {
        return Cleaning.words(StringUtils.stripAccents(RosterFile.folded(name)));
    }

    /** What two spellings of a name have in common, whichever part comes first. */
    private static int[] letters(String name) {
        return StringUtils.stripAccents(RosterFile.folded(name))
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .sorted()
                .toArray();
    }

    private static String username(Known known) {
        return known.account().username();
    }

    private static String key(String text) {
        return BulkAccounts.key(text);
    }
}
