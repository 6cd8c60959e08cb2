package dev.gavel.site.platform.mail;

import dev.gavel.site.platform.web.Cleaning;
import jakarta.mail.AuthenticationFailedException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.eclipse.angus.mail.smtp.SMTPAddressFailedException;
import org.eclipse.angus.mail.smtp.SMTPSendFailedException;
import org.springframework.core.NestedExceptionUtils;

/** Reads from Jakarta Mail's exceptions whose fault a failure is, and whether it will pass. */
final class SmtpFailures {
    static final Delivery NO_ANSWER = new Delivery.ServerUnusable("The server did not answer in time.");

    private static final int MAX_QUOTED = 400;
    private static final int CLOSING = 421;
    private static final int LOGIN_REQUIRED = 530;

    private SmtpFailures() {}

    static Delivery of(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .flatMap(cause -> known(cause).stream())
                .findFirst()
                .orElseGet(() -> new Delivery.ServerUnusable(
                        "The server failed: " + quote(NestedExceptionUtils.getMostSpecificCause(failure))));
    }

    private static Optional<Delivery> known(Throwable cause) {
        return Optional.ofNullable(
                switch (cause) {
                    case SMTPAddressFailedException e ->
                        byReply(e.getReturnCode(), "The server refused the recipient: " + quote(e));
                    case SMTPSendFailedException e
                    when String.valueOf(e.getCommand()).startsWith("MAIL FROM") ->
                        new Delivery.ServerUnusable("The server refused the sender: " + quote(e));
                    case SMTPSendFailedException e ->
                        byReply(e.getReturnCode(), "The server refused the mail: " + quote(e));
                    case AuthenticationFailedException e
                    when e.getCause() == null ->
                        new Delivery.ServerUnusable("The server refused the login: " + quote(e));
                    case SocketTimeoutException _ -> NO_ANSWER;
                    case UnknownHostException _ -> new Delivery.ServerUnusable("There is no host of that name.");
                    case ConnectException e -> new Delivery.ServerUnusable("The server cannot be reached: " + quote(e));
                    case SSLException e -> new Delivery.ServerUnusable("No secure connection was made: " + quote(e));
                    default -> null;
                });
    }

    /** The code is -1 if the server hung up. */
    private static Delivery byReply(int code, String reason) {
        if (code == CLOSING || code == LOGIN_REQUIRED || code < 400) return new Delivery.ServerUnusable(reason);
        return code < 500 ? new Delivery.Deferred(reason) : new Delivery.Rejected(reason);
    }

    private static String quote(Throwable cause) {
        String text = Cleaning.LINE.apply(
                Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName()));
        return text.length() <= MAX_QUOTED ? text : text.substring(0, MAX_QUOTED) + "…";
    }
}
