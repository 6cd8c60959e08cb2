package dev.gavel.site.account.privacy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.site.account.AuditLog;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditRewordingTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a     | Created accounts    | a, a.b, aa, b-a                          | X, a.b, aa, b-a
            Admin | Changed a role      | Admin: User → Admin                      | X: User → Admin
            Admin | Changed a role      | bob: Admin → User                        | bob: Admin → User
            a     | Disabled an account | a                                        | X
            a     | Created a group     | a                                        | a
            a     | Added to a group    | a: b, a                                  | a: b, X
            A     | Imported accounts   | Rows: 2. Passwords replaced: 2 (b, a).   | Rows: 2. Passwords replaced: 2 (b, X).
            a     | Started a rejudge   | Rejudge 1: by a · C. Reason: It is late  | Rejudge 1: by X · C. Reason: [erased]
            a     | Started a rejudge   | Rejudge 1: by ab. Reason: Sent by a bot  | Rejudge 1: by ab. Reason: Sent by a bot
            """)
    void theSitesLogLosesTheUsernameAndNothingElse(String username, String action, String detail, String expected) {
        assertThat(new AuditRewording(person(username), null)
                        .of(1, action, detail)
                        .detail())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Added a problem         | A: a                                         | A: a
            Named a tester          | A                                            | X
            Named a runner          | A                                            | X
            Disqualified an entrant | A: Had a phone                               | X: [erased]
            Disqualified an entrant | Abe: Had A phone                             | Abe: Had A phone
            Reinstated an entrant   | A                                            | X
            Added an entrant        | T: name “T”; a team; accounts “A, Ab”        | T: name “T”; a team; accounts “X, Ab”
            Ignored a run           | Run 7 by A on A. Reason: Ill                 | Run 7 by X on A. Reason: [erased]
            Overrode a result       | Run 7 by A on A: Zero 0.5 → Full. Reason: Ill | Run 7 by X on A: Zero 0.5 → Full. Reason: [erased]
            Ignored a run           | Run 8 by Bo on A. Reason: A copy             | Run 8 by Bo on A. Reason: A copy
            Answered a question     | To A: Yes                                    | To X: [erased]
            Answered a question     | To everyone: See A                           | To everyone: See A
            """)
    void aContestsLogTellsTheUserAFromTheProblemA(String action, String detail, String expected) {
        assertThat(ofContest("A", "A").of(1, action, detail).detail()).isEqualTo(expected);
    }

    @Test
    void anEntrantsEarlierNamesAreFollowedBack() {
        AuditRewording log = ofContest("u1", "Third");

        assertThat(Stream.of(
                                log.of(4, "Changed an entrant", "Second: name “Third”; affiliation “School”"),
                                log.of(3, "Disqualified an entrant", "Second: Late"),
                                log.of(2, "Changed an entrant", "First: name “Second”"),
                                log.of(1, "Answered a question", "To First: No"))
                        .map(AuditLog.Rewording::detail))
                .containsExactly("X: [erased]", "X: [erased]", "X: [erased]", "To X: [erased]");
        assertThat(log.of(0, "Wrote to first", "Come here"))
                .isEqualTo(new AuditLog.Rewording(0, "Wrote to X", "[erased]"));
    }

    private static AuditRewording ofContest(String username, String entrant) {
        return new AuditRewording(person(username), new AuditRewording.Part(Set.of(entrant), Set.of(7L), true, true));
    }

    private static ErasedPerson person(String username) {
        List<String> names = List.of(username);
        return new ErasedPerson(1, username, "X", List.of(), names, new NameReplacer(names, List.of(), "X"));
    }
}
