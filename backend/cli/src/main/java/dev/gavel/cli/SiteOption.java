package dev.gavel.cli;

import dev.gavel.cli.remote.SiteClient;
import picocli.CommandLine.Option;

/** The options of every command that talks to a running site. */
final class SiteOption {
    @Option(
            names = "--site",
            paramLabel = "URL",
            defaultValue = "${env:GAVEL_SITE:-http://localhost:${env:GAVEL_PORT:-8080}}",
            description = "The site's address (default: ${DEFAULT-VALUE}).")
    String site = "";

    @Option(
            names = "--token",
            paramLabel = "TOKEN",
            defaultValue = "${env:GAVEL_TOKEN:-}",
            description =
                    "An API token from your account's settings. Other users of this machine can read options, so prefer GAVEL_TOKEN.")
    String token = "";

    SiteClient connect() {
        String origin = site.strip().replaceFirst("/+$", "");
        if (!SiteAddress.ORIGIN.matcher(origin).matches())
            throw new SiteClient.Failure("--site must look like https://judge.example.org, not " + site + ".");
        if (!token.strip().matches("\\p{Graph}+")) {
            throw new SiteClient.Failure("Make an API token at " + origin + "/settings, and put it in GAVEL_TOKEN.");
        }
        return new SiteClient(origin, token.strip());
    }
}
