import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static int n, k;
    static long[][] forest;
    static int[][] side = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    static long[][] backup() {
        long[][] copy = new long[n + 2][];
        for (int i = 0; i < n + 2; i++) copy[i] = forest[i].clone();
        return copy;
    }

    // (r, c)에 뿌렸을 때 덮이는 칸들
    static ArrayList<int[]> cover(int r, int c) {
        ArrayList<int[]> list = new ArrayList<>();
        list.add(new int[] {r, c});
        if (forest[r][c] == 0) return list;
        for (int a = -1; a <= 1; a += 2) {
            for (int b = -1; b <= 1; b += 2) {
                int x = r, y = c, left = k;
                while (left > 0 && forest[x][y] > 0 && forest[x + a][y + b] != -1) {
                    x += a;
                    y += b;
                    left--;
                    list.add(new int[] {x, y});
                }
            }
        }
        return list;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        int m = sc.nextInt();
        k = sc.nextInt();
        int c = sc.nextInt();

        // 테두리는 벽으로 둔다
        forest = new long[n + 2][n + 2];
        int[][] drug = new int[n + 2][n + 2];
        for (int i = 0; i < n + 2; i++) {
            for (int j = 0; j < n + 2; j++) {
                if (i == 0 || j == 0 || i == n + 1 || j == n + 1) forest[i][j] = -1;
                else forest[i][j] = sc.nextInt();
            }
        }
        // board: forest size=n,n from=1

        long total = 0;
        while (m-- > 0) {
            long[][] old = backup();
            for (int i = 1; i <= n; i++) {
                for (int j = 1; j <= n; j++) {
                    for (int[] s : side) {
                        if (old[i][j] > 0 && old[i + s[0]][j + s[1]] > 0) forest[i][j]++;
                    }
                }
            }
            // board: forest

            old = backup();
            for (int i = 1; i <= n; i++) {
                for (int j = 1; j <= n; j++) {
                    if (old[i][j] < 1) continue;
                    ArrayList<int[]> empty = new ArrayList<>();
                    for (int[] s : side) {
                        int x = i + s[0], y = j + s[1];
                        if (old[x][y] == 0 && drug[x][y] == 0) empty.add(new int[] {x, y});
                    }
                    for (int[] p : empty) forest[p[0]][p[1]] += old[i][j] / empty.size();
                }
            }
            // board: forest

            for (int i = 1; i <= n; i++) {
                for (int j = 1; j <= n; j++) {
                    if (drug[i][j] > 0) drug[i][j]--;
                }
            }

            long max = -1;
            ArrayList<int[]> target = new ArrayList<>();
            for (int i = 1; i <= n; i++) {
                for (int j = 1; j <= n; j++) {
                    if (forest[i][j] == -1) continue;
                    ArrayList<int[]> cells = cover(i, j);
                    long sum = 0;
                    for (int[] p : cells) sum += forest[p[0]][p[1]];
                    if (sum > max) {
                        max = sum;
                        target = cells;
                    }
                }
            }
            for (int[] p : target) {
                total += forest[p[0]][p[1]];
                forest[p[0]][p[1]] = 0;
                drug[p[0]][p[1]] = c;
            }
            // board: forest
        }
        System.out.println(total);
    }
}
