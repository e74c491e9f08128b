import java.lang.reflect.Array;

/** Compiled beside a marked Java program. It prints the lines that dumps.py reads. */
final class BoardDump {
  private BoardDump() {}

  static void dump(int line, int every, int rows, int columns, Object[] board) {
    StringBuilder out = new StringBuilder("@board");
    for (int number : new int[] {line, every, rows, columns}) {
      out.append(' ').append(number);
    }
    for (int row = 0; board != null && row < board.length; row++) {
      int length = board[row] == null ? 0 : Array.getLength(board[row]);
      for (int column = 0; column < length; column++) {
        String value = text(Array.get(board[row], column));
        if (!value.equals("0")) {
          out.append(' ').append(row).append(',').append(column).append(',').append(value);
        }
      }
    }
    System.err.println(out.append(" @"));
  }

  private static String text(Object value) {
    if (value instanceof Boolean) {
      return (Boolean) value ? "1" : "0";
    }
    if (value instanceof Character && (Character) value <= ' ') {
      return "\\" + (int) (Character) value;
    }
    return String.valueOf(value);
  }
}
