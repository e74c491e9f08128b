import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Writes the log of one run, which trace_log.hpp describes. */
final class TraceLog {
  private static final int MOST_CHANGES = 100_000;
  private static final int MOST_BYTES = 8 << 20;
  // An endless run must leave time for the others of its batch.
  private static final long MOST_VISITS = 10_000_000;
  private static final long MOST_NANOSECONDS = 1_500_000_000;
  private static final long INTERVAL_NANOSECONDS = 20_000_000;

  private final OutputStream file;
  private final boolean samples;
  private final StringBuilder text = new StringBuilder();
  private final long[] visits;
  private final int[] visited;
  private final long start = System.nanoTime();
  private long lastFlush = start;
  private int visitedCount;
  private long allVisits;
  private int changes;
  private long size;
  private boolean closed;

  /** One that {@code samples} records the visits at even intervals, and is never cut. */
  TraceLog(String path, int places, boolean samples) throws IOException {
    this.file = new FileOutputStream(path);
    this.samples = samples;
    this.visits = new long[places];
    this.visited = new int[places];
  }

  void record(String line) {
    text.append(line).append('\n');
  }

  void visit(int place) {
    if (closed) {
      throw new Error("the run is over");
    }
    if (visits[place]++ == 0) {
      visited[visitedCount++] = place;
    }
    if (++allVisits % 64 == 0 && System.nanoTime() - lastFlush > INTERVAL_NANOSECONDS) {
      if (samples) {
        recordVisits();
      }
      flush();
      if (!samples && (allVisits > MOST_VISITS || lastFlush - start > MOST_NANOSECONDS)) {
        close(false);
      }
    }
  }

  void beginChange(String record, int variable, int line) {
    recordVisits();
    text.append(record).append(' ').append(variable).append(' ').append(line);
  }

  /** A cell's row, column and value, or a renewal's rows, columns and fill. */
  void add(int row, int col, long value) {
    text.append(' ').append(row).append(' ').append(col).append(' ').append(value);
  }

  void endChange() {
    text.append('\n');
    if (++changes >= MOST_CHANGES || size + text.length() >= MOST_BYTES) {
      close(false);
    }
  }

  /** The first ending counts: a finally block would not have run after System.exit. */
  void close(boolean finished) {
    if (finished) {
      recordVisits();
      record("end");
    }
    flush();
    closed = true;
  }

  private void recordVisits() {
    if (visitedCount == 0) {
      return;
    }
    text.append("visits");
    for (int index = 0; index < visitedCount; index++) {
      text.append(' ').append(visited[index]).append(' ').append(visits[visited[index]]);
      visits[visited[index]] = 0;
    }
    text.append('\n');
    visitedCount = 0;
  }

  private void flush() {
    // A stack overflow may have left half a record.
    String whole = text.substring(0, text.lastIndexOf("\n") + 1);
    try {
      if (!closed) {
        file.write(whole.getBytes(StandardCharsets.UTF_8));
      }
    } catch (IOException full) {
      closed = true;
    }
    size += whole.length();
    text.setLength(0);
    lastFlush = System.nanoTime();
  }
}
