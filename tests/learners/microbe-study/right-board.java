import java.io.*;
import java.util.*;

public class Main {
    static int N, Q;
    static int[][] board;
    static int[][] dirs = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        Q = Integer.parseInt(st.nextToken());
        board = new int[N][N];
        // board: board steps=?

        for (int num = 1; num <= Q; num++) {
            st = new StringTokenizer(br.readLine());
            int r1 = Integer.parseInt(st.nextToken());
            int c1 = Integer.parseInt(st.nextToken());
            int r2 = Integer.parseInt(st.nextToken());
            int c2 = Integer.parseInt(st.nextToken());
            for (int r = r1; r < r2; r++) {
                Arrays.fill(board[r], c1, c2, num);
            }
            // board: board

            for (int old = 1; old < num; old++) {
                ArrayList<int[]> cells = getCells(old);
                if (cells.size() > 0 && countFrom(cells.get(0)) != cells.size()) {
                    for (int[] p : cells) {
                        board[p[0]][p[1]] = 0;
                    }
                }
            }
            // board: board

            moveAll(num);
            // board: board/fresh

            System.out.println(record());
        }
    }

    static ArrayList<int[]> getCells(int num) {
        ArrayList<int[]> cells = new ArrayList<>();
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                if (board[r][c] == num) cells.add(new int[] {r, c});
            }
        }
        return cells;
    }

    static boolean out(int r, int c) {
        return r < 0 || c < 0 || r >= N || c >= N;
    }

    // start와 이어진 칸의 수
    static int countFrom(int[] start) {
        boolean[][] check = new boolean[N][N];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.offer(start);
        check[start[0]][start[1]] = true;
        int count = 0;
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            count++;
            for (int[] d : dirs) {
                int r = now[0] + d[0];
                int c = now[1] + d[1];
                if (out(r, c) || check[r][c]) continue;
                if (board[r][c] != board[start[0]][start[1]]) continue;
                check[r][c] = true;
                queue.offer(new int[] {r, c});
            }
        }
        return count;
    }

    static void moveAll(int last) {
        ArrayList<int[]> order = new ArrayList<>();
        for (int num = 1; num <= last; num++) {
            int size = getCells(num).size();
            if (size > 0) order.add(new int[] {num, size});
        }
        Collections.sort(order, (a, b) -> a[1] == b[1] ? a[0] - b[0] : b[1] - a[1]);

        int[][] fresh = new int[N][N];
        for (int[] o : order) {
            ArrayList<int[]> cells = getCells(o[0]);
            boolean done = false;
            // 평행이동을 전부 해 본다
            for (int sr = -N; sr <= N && !done; sr++) {
                for (int sc = -N; sc <= N && !done; sc++) {
                    boolean ok = true;
                    for (int[] p : cells) {
                        if (out(p[0] + sr, p[1] + sc) || fresh[p[0] + sr][p[1] + sc] > 0) {
                            ok = false;
                            break;
                        }
                    }
                    if (ok) {
                        for (int[] p : cells) {
                            fresh[p[0] + sr][p[1] + sc] = o[0];
                        }
                        done = true;
                    }
                }
            }
        }
        board = fresh;
    }

    static int record() {
        HashSet<Integer> pairs = new HashSet<>();
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                if (board[r][c] == 0) continue;
                for (int[] d : dirs) {
                    if (out(r + d[0], c + d[1])) continue;
                    int other = board[r + d[0]][c + d[1]];
                    if (other > board[r][c]) pairs.add(board[r][c] * 100 + other);
                }
            }
        }
        int result = 0;
        for (int key : pairs) {
            result += getCells(key / 100).size() * getCells(key % 100).size();
        }
        return result;
    }
}
