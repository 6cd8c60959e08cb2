package dev.gavel.site.platform.web;

import dev.gavel.site.platform.translation.Messages;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.apache.tomcat.util.http.fileupload.FileUploadException;
import org.apache.tomcat.util.http.fileupload.MultipartStream.MalformedStreamException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.multipart.MultipartException;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;

/** Refuses what Tomcat cannot parse. Left alone, it would pass for a fault of ours, with a stack trace in the log. */
final class MalformedRequestResolver implements HandlerExceptionResolver {
    @Override
    public @Nullable ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception error) {
        return switch (error) {
            case InvalidParameterException invalid ->
                refuse(response, invalid.getErrorCode(), Messages.text("error.parameters"));
            case MultipartException upload
            when isSendersFault(upload) -> {
                // This keeps Spring from parsing the body again, and failing again, for the error page.
                request.setAttribute(RequestDispatcher.ERROR_EXCEPTION, upload);
                yield refuse(response, HttpStatus.BAD_REQUEST.value(), Messages.text("error.multipart"));
            }
            default -> null;
        };
    }

    /** A full disk fails an upload too. */
    private static boolean isSendersFault(MultipartException error) {
        Throwable cause = error.getRootCause();
        return cause == null || cause instanceof FileUploadException || cause instanceof MalformedStreamException;
    }

    private static ModelAndView refuse(HttpServletResponse response, int status, String reason) {
        try {
            response.sendError(status, reason);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new ModelAndView();
    }
}
