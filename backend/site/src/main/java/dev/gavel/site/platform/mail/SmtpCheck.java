package dev.gavel.site.platform.mail;

import java.util.Map;
import java.util.Optional;

/** Tries the mail settings without a running site: it connects and signs in, and sends nothing. */
public final class SmtpCheck {
    public record Result(boolean ok, String message) {}

    private SmtpCheck() {}

    /** Empty if mail is off. */
    public static Optional<Result> run(Map<String, String> environment) {
        try {
            return SmtpSettings.read(name -> environment.getOrDefault(name, "")).map(SmtpCheck::connect);
        } catch (SmtpSettings.Invalid e) {
            return Optional.of(new Result(false, String.valueOf(e.getMessage())));
        }
    }

    private static Result connect(SmtpSettings settings) {
        try {
            return switch (new SmtpServer(settings).check()) {
                case Delivery.Accepted _ -> new Result(true, settings + " accepts the connection");
                case Delivery.Rejected(String reason) -> failed(settings, reason);
                case Delivery.Deferred(String reason) -> failed(settings, reason);
                case Delivery.ServerUnusable(String reason) -> failed(settings, reason);
            };
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return failed(settings, "The check was interrupted.");
        }
    }

    private static Result failed(SmtpSettings settings, String reason) {
        return new Result(false, settings + ": " + reason);
    }
}
