package dev.gavel.language;

import dev.gavel.sandbox.Command;
import dev.gavel.sandbox.Ending;
import dev.gavel.sandbox.SandboxException;
import dev.gavel.sandbox.Sandboxes;
import dev.gavel.sandbox.Slot;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The languages as installed in one set of sandboxes. Safe for many threads. A language is examined on its first use,
 * which takes a slot: a caller that holds one must pass it in, or it could wait for itself.
 */
public final class Toolchains {
    /** Enough for a program to start; it need not finish. */
    private static final Duration GLANCE = Duration.ofMillis(20);

    private final Sandboxes sandboxes;
    private final Languages languages;
    private final Map<Language, Toolchain> toolchains = new ConcurrentHashMap<>();

    public Toolchains(Sandboxes sandboxes, Languages languages) {
        this.sandboxes = sandboxes;
        this.languages = languages;
    }

    public Sandboxes sandboxes() {
        return sandboxes;
    }

    public Languages languages() {
        return languages;
    }

    /** Whether it passes its smoke test. May lease a slot. */
    public boolean isInstalled(Language language) {
        return status(language) instanceof LanguageStatus.Ready;
    }

    public boolean isInstalled(Slot slot, Language language) {
        return status(slot, language) instanceof LanguageStatus.Ready;
    }

    /** Whether this judge knows the source's language, and has it installed. */
    public boolean canBuild(Slot slot, Source source) {
        return languages
                .of(source)
                .filter(language -> isInstalled(slot, language))
                .isPresent();
    }

    /** Whether its compiler or interpreter is not there at all, which takes no time to find out. Leases a slot. */
    public boolean isAbsent(Language language) {
        try (Slot slot = sandboxes.lease()) {
            Command version = Command.of(
                    language.recipe().version(),
                    BuildLimits.DEFAULT.withTime(GLANCE).forSandbox());
            return slot.run(version.asTool()).ending() instanceof Ending.NotStarted;
        }
    }

    /** May lease a slot. */
    public LanguageStatus status(Language language) {
        return toolchain(language).knownStatus().orElseGet(() -> {
            try (Slot slot = sandboxes.lease()) {
                return status(slot, language);
            }
        });
    }

    public LanguageStatus status(Slot slot, Language language) {
        return toolchain(language).status(slot);
    }

    /** Runs the smoke test now, whatever an earlier one found. */
    public LanguageStatus retest(Slot slot, Language language) {
        return toolchain(language).retest(slot);
    }

    /**
     * Builds a source whose files are in the sandboxes' cache, or finds an earlier build of it.
     *
     * @throws SandboxException if the language is unknown or does not work here, which is not the source's fault
     */
    public Build build(Slot slot, Source source, BuildLimits limits) {
        return build(slot, source, new Start.Evident(), limits);
    }

    public Build build(Slot slot, Source source, Start start, BuildLimits limits) {
        Language language = languages
                .of(source)
                .orElseThrow(() -> new SandboxException("This judge has no language '" + source.language() + "'."));
        return toolchain(language).compiler(slot).build(slot, source.files(), start, limits);
    }

    private Toolchain toolchain(Language language) {
        return toolchains.computeIfAbsent(language, _ -> new Toolchain(sandboxes, language));
    }
}
