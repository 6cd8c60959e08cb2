package dev.gavel.packaging.export;

import dev.gavel.blob.Blob;
import dev.gavel.blob.BlobStore;
import dev.gavel.blob.Bundle;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.language.Languages;
import dev.gavel.packaging.ProblemPackage;
import dev.gavel.packaging.archive.TestFileScan;
import dev.gavel.packaging.kattis.GavelYaml;
import dev.gavel.packaging.kattis.GavelYamlOverrides;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/**
 * A problem as a 2025-09 package.
 *
 * <p>It first says all that the format can, as nearly as it can, and reads that back as an import would. Whatever has
 * come out differently goes into {@code gavel.yaml} as {@link GavelYamlOverrides}. So an ordinary problem has no such
 * file, and nothing is lost of any other.
 */
public final class PackageExport {
    /** The same problem always gives the same zip. */
    private static final LocalDateTime MODIFIED = LocalDateTime.of(2025, 9, 1, 0, 0);

    private static final Pattern TEST_FILE = Pattern.compile("data/(sample|secret)/.*\\.(in|ans|statement)");

    private final ExportedFiles exported;
    private final SettingsWriter gavelYaml;

    private PackageExport(ExportedFiles exported, SettingsWriter gavelYaml) {
        this.exported = exported;
        this.gavelYaml = gavelYaml;
    }

    /**
     * Lays the package out, which is quick whatever the size of its tests. The plan's time limit counts as given.
     *
     * @throws PackageException if no package can hold the problem
     */
    public static PackageExport of(ProblemPackage problem, BlobStore store, Languages languages) {
        ExportedFiles exported = new ExportedFiles(store);
        TestPlan plan = problem.plan();
        problem.materials().kept().files().forEach(exported::add);
        StatementsWriter.write(problem, exported);
        exported.add("problem.yaml", ProblemYamlWriter.of(problem, languages));
        TestDataWriter data = new TestDataWriter(problem, exported);
        ProgramsWriter programs = new ProgramsWriter(problem, exported, languages);
        SolutionsWriter solutions = new SolutionsWriter(problem, exported, data::pathOf);
        SettingsWriter gavelYaml = GavelYamlWriter.write(plan, problem.materials(), exported);
        if (!gavelYaml.isEmpty()) exported.add(GavelYaml.FILE, gavelYaml);

        ProblemPackage plain = exported.readBack(problem.slug(), languages);
        gavelYaml
                .putAll(OverridesWriter.singleValues(problem, plain, exported))
                .putAll(programs.overrides(plain))
                .put("solutions", solutions.overrides(plain))
                .putAll(data.overrides(plain));
        if (!gavelYaml.isEmpty()) {
            exported.add(GavelYaml.FILE, gavelYaml);
            // Better to refuse now than when someone needs the package.
            var _ = exported.readBack(problem.slug(), languages);
        }
        return new PackageExport(exported, gavelYaml);
    }

    /** Streams the zip, and leaves {@code out} open. */
    public void writeTo(OutputStream out) throws IOException {
        var zip = new ZipArchiveOutputStream(out);
        zip.setLevel(Deflater.BEST_SPEED);
        boolean keepBytes = false;
        for (Map.Entry<String, Bundle.File> file : exported.files().entrySet()) {
            String path = file.getKey();
            if (path.equals(GavelYaml.FILE)) continue;
            TestFileScan scan = new TestFileScan();
            try (InputStream in = exported.open(file.getValue().blob())) {
                write(zip, path, file.getValue(), TEST_FILE.matcher(path).matches() ? scan.watching(in) : in);
            }
            keepBytes |= !scan.isPlain();
        }
        // Last, because only now is it known whether an import would change a test.
        SettingsWriter all = new SettingsWriter().putAll(gavelYaml).putIf(keepBytes, GavelYaml.KEEP_BYTES, true);
        if (!all.isEmpty()) {
            byte[] yaml = all.toYaml();
            write(zip, GavelYaml.FILE, new Bundle.File(Blob.of(yaml), false), new ByteArrayInputStream(yaml));
        }
        zip.finish();
        zip.flush();
    }

    private static void write(ZipArchiveOutputStream zip, String path, Bundle.File file, InputStream content)
            throws IOException {
        var entry = new ZipArchiveEntry(path);
        entry.setSize(file.blob().size());
        entry.setUnixMode(UnixStat.FILE_FLAG | (file.executable() ? 0755 : 0644));
        entry.setTimeLocal(MODIFIED);
        zip.putArchiveEntry(entry);
        content.transferTo(zip);
        zip.closeArchiveEntry();
    }
}
