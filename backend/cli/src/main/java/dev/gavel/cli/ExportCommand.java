package dev.gavel.cli;

import dev.gavel.cli.remote.SiteClient;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Downloads problems from a running site. */
@Command(
        name = "export",
        description = "Save problems of a running site as 2025-09 packages.",
        sortOptions = false,
        footer = "%nExits with 1 unless every problem was saved. It overwrites no file.")
final class ExportCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    SiteOption site;

    @Option(names = "--output", paramLabel = "FOLDER", description = "Where the zips go (default: the current folder).")
    Path folder = Path.of("");

    @Option(names = "--draft", description = "Include the changes in each problem's draft that are not published.")
    boolean draft;

    @Parameters(paramLabel = "NAME", arity = "1..*", description = "A problem's short name.")
    List<String> slugs;

    @Override
    public Integer call() {
        try (SiteClient client = site.connect()) {
            return slugs.stream().filter(slug -> save(client, slug)).count() == slugs.size() ? 0 : 1;
        } catch (SiteClient.Failure e) {
            spec.commandLine().getErr().println(e.getMessage());
            return 1;
        }
    }

    private boolean save(SiteClient client, String slug) {
        if (!slug.matches("[\\w-]+")) return fail(slug, "That is not a problem's short name.");
        Path zip = folder.resolve(slug + ".zip").toAbsolutePath();
        try {
            if (Files.exists(zip)) throw new FileAlreadyExistsException(zip.toString());
            HttpResponse<InputStream> reply = client.download("/problems/" + slug + "/export?draft=" + draft);
            Path part = Files.createTempFile(Files.createDirectories(folder.toAbsolutePath()), slug, ".part");
            try (InputStream body = reply.body();
                    var out = Files.newOutputStream(part)) {
                body.transferTo(out);
                Files.move(part, zip);
            } finally {
                Files.deleteIfExists(part);
            }
            spec.commandLine().getOut().println(zip);
            if (reply.headers().firstValue("Gavel-Draft-Left-Out").isPresent())
                spec.commandLine()
                        .getErr()
                        .println(slug + ": Its draft has changes that this package lacks. --draft includes them.");
            return true;
        } catch (FileAlreadyExistsException e) {
            return fail(slug, e.getFile() + " is in the way.");
        } catch (IOException e) {
            return fail(slug, e.toString());
        } catch (SiteClient.Failure e) {
            return fail(slug, String.valueOf(e.getMessage()));
        }
    }

    private boolean fail(String slug, String reason) {
        spec.commandLine().getErr().println(slug + ": Not exported. " + reason);
        return false;
    }
}
