package dev.gavel.packaging;

import dev.gavel.blob.Bundle;
import dev.gavel.grading.plan.InputValidator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;

/** Makes input validators of a package's {@code .ctd} files. */
public final class ChecktestdataFiles {
    private ChecktestdataFiles() {}

    /** Whether the file at this path from the package's root is one. */
    public static boolean isValidator(String path) {
        return InputValidator.isChecktestdataFile(path)
                && (path.startsWith("input_validators/") || path.startsWith("input_format_validators/"));
    }

    /** These validators, and then those among the files. */
    public static List<InputValidator> addedTo(List<InputValidator> validators, Bundle files) {
        return joined(
                validators,
                files.files().entrySet().stream()
                        .filter(file -> isValidator(file.getKey()))
                        .map(file -> new InputValidator(
                                FilenameUtils.getBaseName(file.getKey()),
                                InputValidator.checktestdata(file.getValue().blob()),
                                false))
                        .toList());
    }

    /** A script whose name is taken, as that of validate.ctd is by validate.py, goes by its file's. */
    public static List<InputValidator> joined(List<InputValidator> validators, List<InputValidator> scripts) {
        List<InputValidator> all = new ArrayList<>(validators);
        Set<String> taken = new HashSet<>();
        validators.forEach(validator -> taken.add(validator.name()));
        for (InputValidator script : scripts) {
            String name = taken.contains(script.name()) ? fileNameOf(script) : script.name();
            for (int number = 2; !taken.add(name); number++) name = number + "-" + script.name();
            all.add(new InputValidator(name, script.program(), false));
        }
        return List.copyOf(all);
    }

    public static String fileNameOf(InputValidator script) {
        String name = script.name();
        return InputValidator.isChecktestdataFile(name) ? name : name + "." + InputValidator.CHECKTESTDATA;
    }

    static Bundle removedFrom(Bundle files) {
        Map<String, Bundle.File> rest = new TreeMap<>(files.files());
        return rest.keySet().removeIf(ChecktestdataFiles::isValidator) ? new Bundle(rest) : files;
    }
}
