package dev.gavel.cli;

import dev.gavel.bench.Figure;
import dev.gavel.benchpages.PagesBench;
import dev.gavel.database.DatabaseException;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "pages", description = "The pages of a site with a million submissions, beside a tenth of that.")
final class BenchPages implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException {
        try {
            List<Figure> figures = ScratchSite.run((large, largeAddress, _) -> ScratchSite.run(
                    (small, smallAddress, _) -> new PagesBench(large, largeAddress, small, smallAddress).measure()));
            return Bench.report(figures, spec.commandLine().getOut());
        } catch (IOException | DatabaseException e) {
            spec.commandLine().getErr().println("The benchmark cannot be run: " + e.getMessage());
            return 1;
        }
    }
}
