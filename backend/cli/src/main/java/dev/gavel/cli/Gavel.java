package dev.gavel.cli;

import dev.gavel.language.LanguageFileException;
import dev.gavel.sandbox.RuntimeUnavailableException;
import dev.gavel.sandbox.SandboxException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The jar's entry point. */
@Command(
        name = "gavel",
        description = "A self-hosted online judge.",
        footer = "%nIn a checkout, ./gavel also has the commands test and build.",
        subcommands = {
            ServeCommand.class,
            DoctorCommand.class,
            VerifyCommand.class,
            CounterexampleCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            RunCommand.class,
            GradeCommand.class,
            TaskCommand.class,
            StandingsCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            ResetPasswordCommand.class,
            MessagesCommand.class,
            BenchCommand.class,
            StartupCacheCommand.class,
            HelpCommand.class,
        })
public final class Gavel {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Gavel())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler(Gavel::explain);
    }

    /** A fault of the machine or of its settings is a message. Anything else is a bug, and keeps its stack trace. */
    private static int explain(Exception fault, CommandLine command, ParseResult unused) throws Exception {
        command.getErr()
                .println(
                        switch (fault) {
                            case RuntimeUnavailableException e -> e.getMessage() + "\n" + e.remedy();
                            case SandboxException _, LanguageFileException _ -> fault.getMessage();
                            default -> throw fault;
                        });
        return command.getCommandSpec().exitCodeOnExecutionException();
    }
}
