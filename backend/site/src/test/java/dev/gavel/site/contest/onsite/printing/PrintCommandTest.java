package dev.gavel.site.contest.onsite.printing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gavel.site.contest.onsite.delivery.Desk;
import dev.gavel.site.contest.onsite.delivery.Paper;
import java.nio.file.Path;
import java.time.Duration;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrintCommandTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    @Test
    void eachValueStaysInItsArgument() {
        var command = PrintCommand.parse("""
                ["lp", "-t", "Team {label} at {seat}", "{name}", "-o", "media={paper}", "{team}", "{file}"]""", TIMEOUT);

        assertThat(command.arguments(printout("Room 1", "--x={file}$1", ""), Path.of("/tmp/a b.pdf")))
                .containsExactly(
                        "lp", "-t", "Team 17 at Room_1", "_-x__file__1", "-o", "media=A4", "_", "/tmp/a b.pdf");
    }

    @Property(tries = 300, seed = "15")
    void noValueBecomesAnOptionOrAPath(@ForAll String seat, @ForAll String name) {
        var command = PrintCommand.parse("[\"lp\", \"{seat}{name}\", \"{team}\"]", TIMEOUT);

        assertThat(command.arguments(printout(seat, name, "-" + name), Path.of("a")))
                .hasSize(3)
                .allMatch(argument -> argument.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}._-]*"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lp {file}",
                "[]",
                "[\"lp\", 1]",
                "[\"{name}\"]",
                "[\"lp\", \"--{seat}\"]",
                "[\"lp\", \"{room}\"]"
            })
    void aCommandThatCannotWorkIsRefused(String json) {
        assertThatThrownBy(() -> PrintCommand.parse(json, TIMEOUT)).hasMessageStartingWith("GAVEL_PRINT_COMMAND ");
    }

    private static Printout printout(String seat, String fileName, String team) {
        return new Printout(7, "final", Desk.of(1, "17", team, seat), new PrintableText(fileName, "x"), Paper.A4, 1);
    }
}
