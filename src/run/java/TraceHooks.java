import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the code of {@link TraceRewriter} calls. Most hooks take the caller's line last. */
public final class TraceHooks {
  private static final List<TraceVariable> DECLARED = new ArrayList<>();
  /** For each method's calls that have not returned, what the variables named before them. */
  private static final Map<Integer, Deque<Object[][]>> CALLS = new HashMap<>();

  private static TraceLog log;
  private static TraceRewriter program;
  private static TraceVariable[] variables;

  private TraceHooks() {}

  static void start(TraceLog newLog, TraceRewriter rewritten) {
    log = newLog;
    program = rewritten;
    variables = new TraceVariable[program.variables.size()];
    DECLARED.clear();
    CALLS.clear();
  }

  static void end(boolean finished) {
    for (int index = 0; finished && index < DECLARED.size(); index++) {
      DECLARED.get(index).forgetIfMissed();
    }
    log.close(finished);
  }

  public static void exit(int code) {
    end(code == 0);
    throw new Error("exited");
  }

  public static void visit(int place) {
    log.visit(place);
  }

  public static void bind(Object[] array, int variable, int line) {
    if (variables[variable] == null) {
      if (array == null) {
        return;
      }
      log.record("variable " + program.variables.get(variable));
      variables[variable] = new TraceVariable(log, DECLARED.size());
      DECLARED.add(variables[variable]);
    }
    variables[variable].bind(array, line);
  }

  /** A recursive call borrows the locals of the call before it. */
  public static void enter(int method) {
    CALLS.putIfAbsent(method, new ArrayDeque<>());
    // A call that ended with an exception never left.
    if (CALLS.get(method).size() == 1 && !isRecursive(new Throwable().getStackTrace())) {
      CALLS.get(method).clear();
    }
    int[] locals = program.localsOfMethod.get(method);
    Object[][] borrowed = new Object[CALLS.get(method).isEmpty() ? 0 : locals.length][];
    for (int index = 0; index < borrowed.length; index++) {
      TraceVariable local = variables[locals[index]];
      borrowed[index] = local == null ? null : local.array();
    }
    CALLS.get(method).push(borrowed);
  }

  /** Whether the method that called a hook is on the stack once more. */
  private static boolean isRecursive(StackTraceElement[] stack) {
    for (int index = 2; index < stack.length; index++) {
      if (stack[index].getMethodName().equals(stack[1].getMethodName())
          && stack[index].getClassName().equals(stack[1].getClassName())) {
        return true;
      }
    }
    return false;
  }

  public static void leave(int method, int line) {
    Object[][] borrowed = CALLS.get(method).pop();
    for (int index = 0; index < borrowed.length; index++) {
      if (borrowed[index] != null) {
        bind(borrowed[index], program.localsOfMethod.get(method)[index], line);
      }
    }
  }

  /** After a call of the library that may have written to any array. */
  public static void readAgain(int line) {
    for (TraceVariable variable : DECLARED) {
      variable.readAgain(0, 0, line);
    }
  }

  public static void store(Object array, int index, int value, int line) {
    fill(array, index, index + 1, value, line);
  }

  public static void store(Object array, int index, long value, int line) {
    fill(array, index, index + 1, value, line);
  }

  public static void store(Object array, int index, Object value, int line) {
    fill(array, index, index + 1, value, line);
  }

  public static void fill(Object array, int value, int line) {
    fill(array, 0, Array.getLength(array), value, line);
  }

  public static void fill(Object array, long value, int line) {
    fill(array, 0, Array.getLength(array), value, line);
  }

  public static void fill(Object array, Object value, int line) {
    fill(array, 0, Array.getLength(array), value, line);
  }

  public static void fill(Object array, int from, int to, int value, int line) {
    for (int index = from; index != to; index++) {
      if (array instanceof boolean[]) {
        ((boolean[]) array)[index] = value != 0;
      } else if (array instanceof char[]) {
        ((char[]) array)[index] = (char) value;
      } else if (array instanceof byte[]) {
        ((byte[]) array)[index] = (byte) value;
      } else if (array instanceof short[]) {
        ((short[]) array)[index] = (short) value;
      } else {
        ((int[]) array)[index] = value;
      }
    }
    stored(array, from, to, line);
  }

  public static void fill(Object array, int from, int to, long value, int line) {
    for (int index = from; index != to; index++) {
      ((long[]) array)[index] = value;
    }
    stored(array, from, to, line);
  }

  public static void fill(Object array, int from, int to, Object value, int line) {
    for (int index = from; index != to; index++) {
      ((Object[]) array)[index] = value;
    }
    stored(array, from, to, line);
  }

  public static void arraycopy(Object source, int start, Object array, int at, int size, int line) {
    System.arraycopy(source, start, array, at, size);
    stored(array, at, at + size, line);
  }

  private static void stored(Object array, int from, int to, int line) {
    for (TraceVariable variable : DECLARED) {
      variable.stored(array, from, to, line);
    }
  }
}
