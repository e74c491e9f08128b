import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;

/** Follows the array that one variable names, by the identity of its rows, and logs its changes. */
final class TraceVariable {
  private static final int MOST_CELLS = 5_000_000;
  // A field of the states of a search is a new board in every one of them.
  private static final int MOST_RENEWED_CELLS = 150_000;
  // Clearing a huge array that is clear already would fill the log.
  private static final int MOST_IDLE_STORES = 3000;

  private final TraceLog log;
  private final int number;
  private final Map<Object, int[]> indicesOfRow = new IdentityHashMap<>();
  private Object[] array;
  private long[][] logged = {};
  private int cols;
  private int renewedCells;
  private int idleStores;
  private boolean forgotten;

  TraceVariable(TraceLog log, int number) {
    this.log = log;
    this.number = number;
  }

  Object[] array() {
    return array;
  }

  void bind(Object[] value, int line) {
    if (value != array && !forgotten) {
      array = value;
      renew(line);
    }
  }

  /** The program has stored into these items of any array at all. */
  void stored(Object target, int from, int to, int line) {
    if (target == array) {
      readAgain(from, to, line);
      return;
    }
    int[] indices = indicesOfRow.get(target);
    if (indices == null || from >= to) {
      return;
    }
    boolean idle = to - from == 1 && logged[indices[0]][from] == valueAt(target, from);
    idleStores = idle ? idleStores + 1 : 0;
    if (idleStores > MOST_IDLE_STORES) {
      return;
    }
    log.beginChange("write", number, line);
    for (int row : indices) {
      for (int col = from; col < to; col++) {
        logged[row][col] = valueAt(target, col);
        log.add(row, col, logged[row][col]);
      }
    }
    log.endChange();
  }

  /** Logs every cell that differs from the log, and all of the rows in the given range. */
  void readAgain(int from, int to, int line) {
    if (array == null) {
      return;
    }
    if (findRows() != cols) {
      renew(line);
      return;
    }
    boolean begun = false;
    for (int row = 0; row < array.length; row++) {
      long[] cells = cellsOf(array[row]);
      for (int col = 0; col < cols; col++) {
        if (cells[col] != logged[row][col] || (from <= row && row < to)) {
          if (!begun) {
            log.beginChange("write", number, line);
          }
          begun = true;
          log.add(row, col, cells[col]);
        }
      }
      logged[row] = cells;
    }
    if (begun) {
      log.endChange();
    }
  }

  /** The last defence against a way of writing that no hook sees. */
  void forgetIfMissed() {
    for (int row = 0; array != null && row < array.length; row++) {
      if (!Arrays.equals(cellsOf(array[row]), logged[row])) {
        forget();
      }
    }
  }

  private void forget() {
    log.record("forget " + number);
    forgotten = true;
    array = null;
    indicesOfRow.clear();
  }

  private void renew(int line) {
    int rows = array == null ? 0 : array.length;
    cols = findRows();
    if ((long) rows * cols > MOST_CELLS || renewedCells > MOST_RENEWED_CELLS) {
      forget();
      return;
    }
    logged = new long[rows][];
    for (int row = 0; row < rows; row++) {
      logged[row] = cellsOf(array[row]);
    }
    long fill = cols == 0 ? 0 : logged[rows / 2][cols / 2];
    log.beginChange("renew", number, line);
    log.add(rows, cols, fill);
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        if (logged[row][col] != fill) {
          log.add(row, col, logged[row][col]);
          renewedCells++;
        }
      }
    }
    log.endChange();
  }

  /** Returns the length of the longest. */
  private int findRows() {
    indicesOfRow.clear();
    int longest = 0;
    for (int row = 0; array != null && row < array.length; row++) {
      if (array[row] != null) {
        int[] known = indicesOfRow.get(array[row]);
        int[] indices = known == null ? new int[1] : Arrays.copyOf(known, known.length + 1);
        indices[indices.length - 1] = row;
        indicesOfRow.put(array[row], indices);
        longest = Math.max(longest, Array.getLength(array[row]));
      }
    }
    return longest;
  }

  private long[] cellsOf(Object row) {
    long[] cells = new long[cols];
    for (int col = row == null ? 0 : Math.min(cols, Array.getLength(row)); col-- > 0;) {
      cells[col] = valueAt(row, col);
    }
    return cells;
  }

  private static long valueAt(Object row, int col) {
    if (row instanceof int[]) {
      return ((int[]) row)[col];
    }
    if (row instanceof boolean[]) {
      return ((boolean[]) row)[col] ? 1 : 0;
    }
    return row instanceof char[] ? ((char[]) row)[col] : Array.getLong(row, col);
  }
}
