package dev.gavel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.site.platform.translation.TranslationFile;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "messages", description = "Print the site's texts as one file, to translate or to reword.")
final class MessagesCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "LANGUAGE", defaultValue = "en", description = "The one to start from. Default: en.")
    String language;

    @Override
    public Integer call() {
        try {
            // The file must be UTF-8, whatever the terminal is.
            System.out.writeBytes(TranslationFile.template(language).getBytes(UTF_8));
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage());
        }
        System.out.flush();
        return 0;
    }
}
