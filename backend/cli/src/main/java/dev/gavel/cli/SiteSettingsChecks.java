package dev.gavel.cli;

import dev.gavel.site.account.outside.ProviderFailure;
import dev.gavel.site.account.outside.ldap.LdapDirectory;
import dev.gavel.site.account.outside.oidc.OidcClient;
import dev.gavel.site.account.outside.settings.LdapSettings;
import dev.gavel.site.account.outside.settings.OidcSettings;
import dev.gavel.site.account.outside.settings.OutsideGroups;
import dev.gavel.site.account.outside.settings.OutsideSettings;
import dev.gavel.site.platform.mail.SmtpCheck;
import dev.gavel.site.platform.translation.TranslationFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The doctor's checks of the servers and files that the site's settings name. Where none is set, it prints nothing. */
final class SiteSettingsChecks {
    private static final String MANUAL = "See docs/operator/campus-sign-in.md.";

    private final Map<String, String> environment;
    private final PrintWriter out;
    private int failures;
    private boolean printed;

    SiteSettingsChecks(Map<String, String> environment, PrintWriter out) {
        this.environment = environment;
        this.out = out;
    }

    /** Returns whether nothing failed. */
    boolean run() {
        checkSignIn();
        checkMail();
        checkTranslations();
        if (printed)
            print(
                    failures == 0
                            ? "\nThe site's settings work."
                            : "\nFailed checks of the site's settings: " + failures + ".");
        return failures == 0;
    }

    private void checkSignIn() {
        try {
            OutsideSettings settings = OutsideSettings.parse(environment);
            settings.providers().forEach(this::checkProvider);
            settings.directory().ifPresent(this::checkDirectory);
        } catch (IllegalArgumentException e) {
            print("\nSigning in");
            report(DoctorFinding.failure("Settings", String.valueOf(e.getMessage()), MANUAL));
        }
    }

    private void checkProvider(OidcSettings provider) {
        print("\nSigning in with " + provider.label() + " (OpenID Connect)");
        String site = environment.getOrDefault("GAVEL_PUBLIC_URL", "").strip().replaceFirst("/+$", "");
        String callback = (site.isEmpty() ? "http://127.0.0.1:8080" : site) + provider.callbackPath();
        report(
                site.isEmpty()
                        ? DoctorFinding.notice(
                                "Redirect",
                                "Register " + callback + ", if the site listens there.",
                                "Set GAVEL_PUBLIC_URL to the address that people use.")
                        : DoctorFinding.ok("Redirect", "Register " + callback));
        var client = new OidcClient(provider);
        if (!check(
                "Discovery",
                provider.issuer(),
                "Check its ISSUER, and that this machine can reach and trust it.",
                client::checkDiscovery)) {
            return;
        }
        check("Keys", "It publishes its signing keys.", "Ask whoever runs the provider.", client::checkKeys);
        check(
                "Client",
                "It does not object to the client's id and secret.",
                "Check its CLIENT_ID and CLIENT_SECRET.",
                () -> client.checkClient(callback));
        noteWhoIsAdmitted(provider.rules());
    }

    private void checkDirectory(LdapSettings settings) {
        print("\nSigning in with " + settings.label() + " (LDAP)");
        var directory = new LdapDirectory(settings);
        String how = settings.url() + (settings.bindDn().isEmpty() ? ", anonymously" : ", as " + settings.bindDn());
        if (!check("Bind", how, "Check GAVEL_LDAP_URL, _CA_FILE, _BIND_DN and _BIND_PASSWORD.", directory::checkBind))
            return;
        if (!settings.isEncrypted()) {
            report(DoctorFinding.notice(
                    "Encryption", "Passwords travel to it unencrypted.", "Use an ldaps:// address."));
        }
        check(
                "Users",
                "The filter finds people under " + settings.userBase() + ".",
                "Check GAVEL_LDAP_USER_BASE and _USER_FILTER, and what the searcher may read.",
                directory::checkUsers);
        OutsideGroups rules = settings.rules();
        Stream.of(settings.groupBase().stream().toList(), rules.allowed(), rules.authors(), rules.admins())
                .flatMap(Collection::stream)
                .distinct()
                .forEach(dn -> check(
                        "Groups",
                        dn,
                        "Check that " + dn + " exists, and that the searcher may read it.",
                        () -> directory.checkEntry(dn)));
        noteWhoIsAdmitted(rules);
    }

    private void noteWhoIsAdmitted(OutsideGroups rules) {
        if (!rules.allowed().isEmpty()) return;
        report(DoctorFinding.notice(
                "Admission", "Everyone whom it knows gets an account.", "To admit fewer, set its ALLOWED_GROUPS."));
    }

    private void checkMail() {
        SmtpCheck.run(environment).ifPresent(result -> {
            print("\nMail");
            report(
                    result.ok()
                            ? DoctorFinding.ok("SMTP", result.message())
                            : DoctorFinding.failure("SMTP", result.message(), "See docs/operator/mail.md."));
        });
    }

    private void checkTranslations() {
        String folder = environment.getOrDefault("GAVEL_TRANSLATIONS", "");
        if (folder.isBlank()) return;
        print("\nTranslations");
        try {
            List<TranslationFile> files = TranslationFile.readAll(Path.of(folder));
            if (files.isEmpty()) report(DoctorFinding.notice("Folder", folder + " holds no .properties file.", ""));
            files.forEach(file -> report(finding(file)));
        } catch (IllegalArgumentException e) {
            report(DoctorFinding.failure(
                    "Folder", String.valueOf(e.getMessage()), "Correct it, or unset GAVEL_TRANSLATIONS."));
        }
    }

    private static DoctorFinding finding(TranslationFile file) {
        String tag = file.locale().toLanguageTag();
        String text = file.path() + (file.missing() == 0 ? "" : ". Texts that stay English: " + file.missing() + ".");
        return file.faults().isEmpty()
                ? DoctorFinding.ok(tag, text)
                : DoctorFinding.notice(
                        tag,
                        text + "\n" + String.join("\n", file.faults()),
                        "Correct these texts, which are left out.");
    }

    private boolean check(String subject, String claim, String remedy, Runnable check) {
        try {
            check.run();
            report(DoctorFinding.ok(subject, claim));
            return true;
        } catch (ProviderFailure failure) {
            report(DoctorFinding.failure(subject, String.valueOf(failure.getMessage()), remedy));
            return false;
        }
    }

    private void report(DoctorFinding finding) {
        if (finding.level() == DoctorFinding.Level.FAILURE) failures++;
        print(finding.format());
    }

    private void print(String line) {
        printed = true;
        out.println(line);
        out.flush();
    }
}
