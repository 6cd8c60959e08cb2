package dev.gavel.grading.plan;

import dev.gavel.blob.Blob;
import dev.gavel.blob.Bundle;
import dev.gavel.language.Source;
import java.util.List;

/**
 * A program that reads a test's input on stdin and says whether it keeps to the statement.
 *
 * @param testlib whether it accepts with exit code 0, and not with the package format's 42
 */
public record InputValidator(String name, Source program, boolean testlib) {
    /** The id and the file extension of Checktestdata, which is a language of input validators alone. */
    public static final String CHECKTESTDATA = "ctd";

    public InputValidator {
        List<Blob> files = program.files().blobs();
        // A package names such a file after its validator, so no other name would survive an export.
        if (isChecktestdata(program) && files.size() == 1) {
            program = checktestdata(files.getFirst());
            testlib = false;
        }
    }

    public static Source checktestdata(Blob script) {
        return new Source(CHECKTESTDATA, Bundle.of("validator." + CHECKTESTDATA, script));
    }

    public static boolean isChecktestdata(Source source) {
        return source.language().equals(CHECKTESTDATA);
    }

    public static boolean isChecktestdataFile(String path) {
        return path.endsWith("." + CHECKTESTDATA);
    }

    public boolean inChecktestdata() {
        return isChecktestdata(program);
    }
}
