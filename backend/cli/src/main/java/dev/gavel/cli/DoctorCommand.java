package dev.gavel.cli;

import dev.gavel.language.Languages;
import dev.gavel.sandbox.SandboxSettings;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Tells whether this machine can judge, and whether the servers that the site's settings name work. */
@Command(
        name = "doctor",
        description =
                "Check the sandbox, its limits and every language, and any sign-in provider, mail server and translation that is set.",
        footer = "%nExits with 1 if a check fails. A language that is not installed is only a note.")
final class DoctorCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    SandboxOption sandbox;

    @Override
    public Integer call() {
        SandboxSettings given = sandbox.settings();
        // One slot is enough, but a GAVEL_SLOTS that would stop the judges must not pass unread.
        SandboxSettings settings = given.withSlots(Math.min(given.slots().orElse(1), 1));
        PrintWriter out = spec.commandLine().getOut();
        boolean canJudge = new DoctorChecks(out).run(settings, Languages::load);
        boolean settingsWork = new SiteSettingsChecks(System.getenv(), out).run();
        return canJudge && settingsWork ? 0 : 1;
    }
}
