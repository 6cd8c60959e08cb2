package dev.gavel.site.submission.intake;

import dev.gavel.blob.ByteOrderMark;
import dev.gavel.grading.kind.SubmittedOutputs;
import dev.gavel.grading.plan.TestPlan;
import dev.gavel.packaging.archive.PackageException;
import dev.gavel.packaging.archive.ZipArchive;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.translation.Quantities;
import dev.gavel.site.platform.web.RefusedException;
import dev.gavel.site.submission.SentenceTranslator;
import dev.gavel.site.submission.SubmittedProgram;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Turns a request for an output-only problem into one file for each test that it answers, or refuses it. */
public final class OutputRequestReader {
    /** As they are sent; in base64 they still fit {@code JsonSizeLimit}. */
    public static final long MOST_SENT_BYTES = 5 << 20;

    private static final int MOST_UNPACKED_BYTES = 32 << 20;
    private static final int MOST_ENTRIES = 10_000;

    /** What zips gather by themselves, and inputs left beside their outputs. */
    private static final Pattern PASSED_OVER =
            Pattern.compile("(?is)(.*/)?(__MACOSX/.*|\\.[^/]*|Thumbs\\.db|desktop\\.ini|[^/]*\\.in|)");

    private final Set<String> tests;
    private final Map<String, SubmittedProgram.File> outputs = new TreeMap<>();
    private int room = MOST_UNPACKED_BYTES;
    private int entries;

    private OutputRequestReader(TestPlan plan) {
        this.tests = SubmittedOutputs.tests(plan).keySet();
    }

    static SubmittedProgram outputs(ProgramRequest request, TestPlan plan) {
        OutputRequestReader rules = new OutputRequestReader(plan);
        if (request.files() == null
                || (request.language() != null && !request.language().equals(SubmittedOutputs.LANGUAGE))) {
            throw RefusedException.invalid(Messages.text("submission.refused.takes-outputs"));
        }
        for (SubmittedProgram.File file : ProgramRequestReader.files(request)) {
            try (InputStream content = new ByteArrayInputStream(file.content())) {
                if (file.name().toLowerCase(Locale.ROOT).endsWith(".zip")) rules.unzip(file);
                else rules.add(file.name(), content);
            } catch (IOException | PackageException | IllegalArgumentException _) {
                throw RefusedException.invalid(
                        Messages.text("submission.refused.bad-zip", StringUtils.left(file.name(), 100)));
            }
        }
        if (rules.outputs.isEmpty())
            throw RefusedException.invalid(Messages.text("submission.refused.no-output", rules.advice()));
        return new SubmittedProgram(SubmittedOutputs.LANGUAGE, List.copyOf(rules.outputs.values()));
    }

    private void unzip(SubmittedProgram.File file) throws IOException {
        try (var zip = new ZipArchive(file.content(), file.name(), MOST_ENTRIES)) {
            if (zip.forEachEntry(this::add) == 0) throw new IOException("No entry");
        } catch (PackageException.TooLarge _) {
            throw tooLarge();
        }
    }

    private void add(String path, InputStream content) throws IOException {
        byte[] bytes = content.readNBytes(room + 1);
        room -= bytes.length;
        if (room < 0 || ++entries > MOST_ENTRIES) throw tooLarge();
        if (PASSED_OVER.matcher(path.replace('\\', '/')).matches()) return;
        String test = SubmittedOutputs.testOf(path);
        if (!tests.contains(test))
            throw RefusedException.invalid(
                    Messages.text("submission.refused.stray-output", StringUtils.left(path, 100), advice()));
        ByteOrderMark.tooWide(StringUtils.left(path, 100), bytes).ifPresent(objection -> {
            throw RefusedException.invalid(SentenceTranslator.of(objection));
        });
        if (outputs.put(test, new SubmittedProgram.File(test + ".out", bytes)) != null)
            throw RefusedException.invalid(Messages.text("submission.refused.two-outputs", test));
    }

    private static RefusedException tooLarge() {
        return RefusedException.tooLarge(
                Messages.text("submission.refused.unpacked", MOST_ENTRIES, Quantities.bytes(MOST_UNPACKED_BYTES)));
    }

    private String advice() {
        return tests.stream()
                .findFirst()
                .map(test -> Messages.text("submission.refused.name-outputs", test))
                .orElseGet(() -> Messages.text("submission.refused.no-tests"));
    }
}
