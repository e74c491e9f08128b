import java.io.*;
import java.util.*;

public class Solution {
    static int N, M, R, C, L, ans;
    static int[][] map;
    static boolean[][] visit;
    static Queue<int[]> q;

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int T = Integer.parseInt(br.readLine().trim());
        for (int tc = 1; tc <= T; tc++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            N = Integer.parseInt(st.nextToken());
            M = Integer.parseInt(st.nextToken());
            R = Integer.parseInt(st.nextToken()) + 1;
            C = Integer.parseInt(st.nextToken()) + 1;
            L = Integer.parseInt(st.nextToken());
            // 테두리를 0으로 둘러서 범위 검사 생략
            map = new int[N + 2][M + 2];
            visit = new boolean[N + 2][M + 2];
            for (int i = 1; i <= N; i++) {
                st = new StringTokenizer(br.readLine());
                for (int j = 1; j <= M; j++) {
                    map[i][j] = Integer.parseInt(st.nextToken());
                }
            }
            // board: visit first=0 size=N,M from=1 marked!=0
            ans = 0;
            q = new LinkedList<>();
            go(R, C);
            // board: visit
            for (int time = 1; time < L; time++) {
                int size = q.size();
                for (int s = 0; s < size; s++) {
                    int[] cur = q.poll();
                    int r = cur[0];
                    int c = cur[1];
                    int type = map[r][c];
                    if (up(type) && down(map[r - 1][c])) go(r - 1, c);
                    if (down(type) && up(map[r + 1][c])) go(r + 1, c);
                    if (left(type) && right(map[r][c - 1])) go(r, c - 1);
                    if (right(type) && left(map[r][c + 1])) go(r, c + 1);
                }
                // board: visit
            }
            System.out.println("#" + tc + " " + ans);
        }
    }

    static void go(int r, int c) {
        if (visit[r][c]) return;
        visit[r][c] = true;
        ans++;
        q.add(new int[] {r, c});
    }

    static boolean up(int t) {
        return t == 1 || t == 2 || t == 4 || t == 7;
    }

    static boolean down(int t) {
        return t == 1 || t == 2 || t == 5 || t == 6;
    }

    static boolean left(int t) {
        return t == 1 || t == 3 || t == 6 || t == 7;
    }

    static boolean right(int t) {
        return t == 1 || t == 3 || t == 4 || t == 5;
    }
}
