package dev.gavel.site.platform.web;

import dev.gavel.site.platform.translation.Messages;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.validation.BindException;
import org.springframework.validation.FieldError;
import org.springframework.web.ErrorResponse;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.servlet.NoHandlerFoundException;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DatabindException;

/** What went wrong, in words that are safe and useful to show. An unexpected exception's message is neither. */
record ErrorDescription(HttpStatus status, String detail) {
    static ErrorDescription of(HttpStatus status, @Nullable Throwable error, @Nullable String message) {
        String detail = switch (error) {
            case RefusedException refusal -> refusal.getMessage();
            case NoResourceFoundException _, NoHandlerFoundException _ -> null;
            case HttpMessageNotReadableException unreadable -> unreadable(unreadable);
            case BindException invalid -> invalid(invalid);
            case MethodArgumentTypeMismatchException mismatch -> Messages.text("error.parameter", mismatch.getName());
            // Spring words these itself, and only in English.
            case ErrorResponse _
            when !Messages.language().locale().getLanguage().equals("en") -> null;
            // A 503 with no exception behind it is one that a filter of ours has worded.
            case null -> status.is5xxServerError() && status != HttpStatus.SERVICE_UNAVAILABLE ? null : message;
            default -> status.is5xxServerError() ? null : message;
        };
        return new ErrorDescription(status, detail == null || detail.isBlank() ? usualDetail(status) : detail);
    }

    String heading() {
        return switch (status) {
            case BAD_REQUEST -> Messages.text("error.bad-request");
            case FORBIDDEN -> Messages.text("error.forbidden");
            case NOT_FOUND -> Messages.text("error.not-found");
            case GONE -> Messages.text("error.gone");
            case CONTENT_TOO_LARGE -> Messages.text("error.too-large");
            case TOO_MANY_REQUESTS -> Messages.text("error.too-many");
            case INTERNAL_SERVER_ERROR -> Messages.text("error.server");
            case SERVICE_UNAVAILABLE -> Messages.text("error.unavailable");
            default -> Messages.text("error.other");
        };
    }

    private static String usualDetail(HttpStatus status) {
        return switch (status) {
            case NOT_FOUND -> Messages.text("error.not-found.detail");
            case FORBIDDEN -> Messages.text("error.forbidden.detail");
            case INTERNAL_SERVER_ERROR -> Messages.text("error.server.detail");
            default -> Messages.text("error.other.detail", status.value());
        };
    }

    private static String unreadable(HttpMessageNotReadableException error) {
        if (error.getCause() instanceof DatabindException wrong) {
            String field = wrong.getPath().stream()
                    .map(step -> step.getPropertyName() != null ? step.getPropertyName() : "" + step.getIndex())
                    .collect(Collectors.joining("."));
            return field.isEmpty()
                    ? "The body is not the JSON object that this route takes."
                    : "The field '" + field + "' is missing or has the wrong type.";
        }
        if (error.getCause() instanceof JacksonException broken && broken.getLocation() != null) {
            return "The body is not valid JSON: see line %d, column %d."
                    .formatted(
                            broken.getLocation().getLineNr(),
                            broken.getLocation().getColumnNr());
        }
        return "The body is missing or is not valid JSON.";
    }

    private static String invalid(BindException error) {
        return error.getAllErrors().stream()
                .map(it -> it instanceof FieldError field ? describe(field) : String.valueOf(it.getDefaultMessage()))
                .sorted()
                .collect(Collectors.joining("; "));
    }

    private static String describe(FieldError error) {
        return error.isBindingFailure()
                ? Messages.text("error.field", error.getField())
                : error.getField() + ": " + error.getDefaultMessage();
    }
}
